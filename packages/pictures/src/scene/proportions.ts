// Sizes in pixels that the still picture and the replay share. `scale` is the width of a cell.

import { widthOf } from "../text/width.ts";
import { MAX_LABELLED_PIECES } from "./motion.ts";

/** The least scales at which these details help more than they clutter. */
export const MIN_GRID_SCALE = 12;
export const MIN_GLYPH_SCALE = 5;

/** A few pieces stay large enough for their labels, however small the cells. Many shrink with the cells. */
export function pieceRadius(scale: number, pieceCount: number): number {
  return Math.max(scale * 0.38, pieceCount <= MAX_LABELLED_PIECES ? 9 : 2);
}

/** The font size of a label on a piece, or `undefined` where it could not be read. */
export function labelSize(label: string, radius: number): number | undefined {
  const size = radius * Math.min(1.25, 2.2 / Math.max(1, widthOf(label)));
  return size >= 6 ? size : undefined;
}

export function trailWidth(scale: number, pieceCount: number): number {
  if (pieceCount === 1) return Math.max(Math.min(scale * 0.55, 4), scale * 0.24, 0.8);
  return Math.max(scale * 0.16, pieceCount <= MAX_LABELLED_PIECES ? 2 : 0.8);
}

export function wallWidth(scale: number): number {
  return Math.min(Math.max(scale * 0.11, 1), 6);
}
