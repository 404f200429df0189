// Sizes in pixels that the still picture and the replay share. `scale` is the width of a cell.

import type { Point } from "@switchback/puzzle";
import { widthOf } from "../text/width.ts";
import { MAX_LABELLED_PIECES } from "./motion.ts";
import type { Scene } from "./scene.ts";

/** The least scales at which these details help more than they clutter. */
export const MIN_GRID_SCALE = 12;
export const MIN_GLYPH_SCALE = 5;

/** A few pieces stay large enough for their labels, however small the cells. Many shrink with the cells. */
export function pieceRadius(scale: number, pieceCount: number): number {
  return Math.max(scale * 0.38, pieceCount <= MAX_LABELLED_PIECES ? 9 : 2);
}

/** Half the side of the square that marks a goal; a piece fits within it. */
export function goalRadius(scale: number, pieceCount: number): number {
  return pieceRadius(scale, pieceCount) * 1.14;
}

/** The font size of a label on a piece, or `undefined` where it could not be read. */
export function labelSize(label: string, radius: number): number | undefined {
  const size = radius * Math.min(1.25, 2.2 / Math.max(1, widthOf(label)));
  return size >= 6 ? size : undefined;
}

/** The labels of marked cells, and beside each coloured diagonal its colour's initial, where they can be read. */
export function cellLabelsOf({ marks, diagonals }: Scene, scale: number): { label: string; at: Point; size: number }[] {
  const labels = [
    ...marks.map(({ label, at }) => ({ label, at, radius: 0.42 })),
    ...diagonals.map(({ at: [x, y], slant, color }) => {
      const at: Point = [slant === "/" ? x - 0.25 : x + 0.25, y - 0.25];
      return { label: color?.[0], at, radius: 0.26 };
    }),
  ];
  return labels.flatMap(({ label, at, radius }) => {
    const size = label && labelSize(label, radius * scale);
    return label && size ? [{ label, at, size }] : [];
  });
}

export function trailWidth(scale: number, pieceCount: number): number {
  if (pieceCount === 1) return Math.max(Math.min(scale * 0.55, 4), scale * 0.24, 0.8);
  return Math.max(scale * 0.16, pieceCount <= MAX_LABELLED_PIECES ? 2 : 0.8);
}

export function wallWidth(scale: number): number {
  return Math.min(Math.max(scale * 0.11, 1), 6);
}
