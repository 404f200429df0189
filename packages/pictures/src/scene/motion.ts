// The two ways in which a still picture shows motion: as frames, or as numbered moves.

import type { Point } from "@switchback/puzzle";
import type { Polyline } from "./geometry.ts";
import type { Scene, ScenePiece } from "./scene.ts";
import { trailOf } from "./track.ts";

/** The pieces as they stand at step `to`, and the way they have come since step `from`. */
export interface Frame {
  from: number;
  to: number;
}

export interface Move {
  /** From 1. */
  number: number;
  piece: ScenePiece;
  /** From where the move starts to where it ends. */
  line: Polyline;
  to: Point;
  caption: string;
}

/** With more pieces than this, labels and whole trails would hide a map that is drawn small. */
export const MAX_LABELLED_PIECES = 32;

/** More numbered moves than this could not be followed, so they are drawn as trails. */
export const MAX_NUMBERED_MOVES = 200;

/** At most `count` frames, evenly spread from the first step to the last. A single frame covers all the steps. */
export function framesOf(steps: number, count: number): Frame[] {
  const gaps = Math.min(count - 1, steps);
  if (gaps < 1) return [{ from: 0, to: steps }];
  const stepOf = (frame: number): number => Math.round((Math.max(0, frame) * steps) / gaps);
  return Array.from({ length: gaps + 1 }, (_, frame) => ({ from: stepOf(frame - 1), to: stepOf(frame) }));
}

export function movesOf({ pieces, steps, captions }: Scene): Move[] {
  const moves: Move[] = [];
  for (let number = 1; number <= steps; number++) {
    for (const piece of pieces) {
      const line = trailOf(piece.track, number - 1, number);
      const to = line[line.length - 1];
      const caption = captions[number - 1] ?? `${piece.label} to ${to}`;
      if (line.length > 1) moves.push({ number, piece, line, to, caption });
    }
  }
  return moves;
}
