// Styles for maps that are too large to give each cell a character.

import { MAX_LABELLED_PIECES } from "../scene/motion.ts";
import type { Scene } from "../scene/scene.ts";
import { graphemesOf, widthOf } from "../text/width.ts";
import type { Overlay } from "./overlay.ts";
import { type Line, type Size, type Span, type Style, times } from "./style.ts";

/** Two cells to a character, one above the other. Only colour tells a trail from a wall. */
export function halfBlocks(scene: Scene): Style {
  const { width, height, solid } = scene;
  const rows = Math.ceil(height / 2);
  const draw = (overlay: Overlay): Line[] => {
    const colorAt = (cell: number): Span["color"] => {
      const sign = overlay.get(cell);
      if (sign !== undefined) return sign.color;
      return solid[cell] === 1 ? "faint" : undefined;
    };
    const spanAt = (upperCell: number): Span => {
      const [upper, lower] = [colorAt(upperCell), colorAt(upperCell + width)];
      if (upper === undefined) return { text: lower === undefined ? " " : "▄", color: lower };
      return upper === lower ? { text: "█", color: upper } : { text: "▀", color: upper, background: lower };
    };
    const lines = times(rows, (row) => times(width, (x) => spanAt(2 * row * width + x)));
    return withLabels(lines, scene, overlay, 1, 2);
  };
  return { columns: width, rows, draw };
}

const BLANK_BRAILLE = 0x2800;
/** The bit of each dot in a braille character, by row and then column. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const SHADES = " ░▒";

/** Fits any map in any room. Trails and pieces are braille dots, two across and four down, and walls are shading. */
export function braille(scene: Scene, room: Size): Style {
  const { width, height } = scene;
  const cellsPerDot = Math.max(1, width / (2 * room.columns), height / (4 * room.rows));
  const [across, down] = [2 * cellsPerDot, 4 * cellsPerDot];
  const columns = Math.floor((width - 1) / across) + 1;
  const rows = Math.floor((height - 1) / down) + 1;
  const draw = (overlay: Overlay): Line[] => {
    const lines = shading(scene, { columns, rows }, across, down);
    for (const [cell, { color, kind }] of overlay) {
      if (kind === "goal") continue;
      const dotX = Math.floor((cell % width) / cellsPerDot);
      const dotY = Math.floor(Math.floor(cell / width) / cellsPerDot);
      const line = lines[dotY >> 2];
      const before = line[dotX >> 1].text.charCodeAt(0);
      const dots = Math.max(before, BLANK_BRAILLE) | DOTS[2 * (dotY & 3) + (dotX & 1)];
      line[dotX >> 1] = { text: String.fromCharCode(dots), color };
    }
    return withLabels(lines, scene, overlay, across, down);
  };
  return { columns, rows, draw };
}

/** Each character is as dark as the share of its cells that are solid. */
function shading({ width, height, solid }: Scene, { columns, rows }: Size, across: number, down: number): Line[] {
  const cells = new Uint32Array(columns * rows);
  const solids = new Uint32Array(columns * rows);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const place = Math.floor(y / down) * columns + Math.floor(x / across);
      cells[place]++;
      solids[place] += solid[y * width + x];
    }
  }
  const shadeAt = (place: number): string => SHADES[Math.round((2 * solids[place]) / (cells[place] || 1))];
  return times(rows, (row) =>
    times(columns, (column): Span => ({ text: shadeAt(row * columns + column), color: "faint" })),
  );
}

/** Writes goals, and then labels, over the characters that cover their cells, unless there are too many pieces. */
function withLabels(lines: Line[], { width, pieces }: Scene, overlay: Overlay, across: number, down: number): Line[] {
  if (pieces.length > MAX_LABELLED_PIECES) return lines;
  for (const layer of ["goal", "piece"]) {
    for (const [cell, { kind, text, color }] of overlay) {
      if (kind !== layer) continue;
      const line = lines[Math.floor(Math.floor(cell / width) / down)];
      const characters = graphemesOf(text)
        .map((character) => (widthOf(character) === 1 ? character : "?"))
        .slice(0, line.length);
      const first = Math.min(Math.floor((cell % width) / across), line.length - characters.length);
      for (const [index, character] of characters.entries())
        line[first + index] = { text: character, color, bold: true };
    }
  }
  return lines;
}
