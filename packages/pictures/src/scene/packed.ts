// A scene as a page stores it: a bit for each cell, and three small numbers for each turn of a piece.

import type { Scene, ScenePiece } from "./scene.ts";
import type { Track, Waypoint } from "./track.ts";

export interface PackedScene extends Omit<Scene, "solid" | "pieces"> {
  /** What `packSolid` returns, in base 64. */
  solid: string;
  /** Each track is flattened, with every number written as its change since the waypoint before. */
  pieces: (Omit<ScenePiece, "track"> & { track: number[] })[];
}

/** One bit for each cell, set where it is solid. The highest bit of a byte comes first, and each row starts a byte. */
export function packSolid({ width, height, solid }: Scene): Uint8Array {
  const stride = Math.ceil(width / 8);
  const bytes = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bytes[y * stride + (x >> 3)] |= solid[y * width + x] << (7 - (x & 7));
  }
  return bytes;
}

export function packTrack(track: Track): number[] {
  return track.flatMap((waypoint, index) => waypoint.map((value, axis) => value - (track[index - 1]?.[axis] ?? 0)));
}

export function unpackScene(packed: PackedScene): Scene {
  const pieces = packed.pieces.map((piece) => ({ ...piece, track: unpackTrack(piece.track) }));
  return { ...packed, pieces, solid: unpackSolid(packed) };
}

function unpackTrack(changes: readonly number[]): Track {
  const track: Waypoint[] = [];
  for (let index = 0; index < changes.length; index += 3) {
    const [x, y, step] = track.at(-1) ?? [0, 0, 0];
    track.push([x + changes[index], y + changes[index + 1], step + changes[index + 2]]);
  }
  return track;
}

function unpackSolid({ solid, width, height }: PackedScene): Uint8Array {
  const bytes = atob(solid);
  const stride = bytes.length / height;
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      cells[y * width + x] = (bytes.charCodeAt(y * stride + (x >> 3)) >> (7 - (x & 7))) & 1;
  }
  return cells;
}
