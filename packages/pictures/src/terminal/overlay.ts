// The signs that one frame draws over the map, before a style decides how large a cell is. A later sign on a cell
// replaces an earlier one.

import type { Color, Point } from "@switchback/puzzle";
import { cellsBetween, segmentsOf } from "../scene/geometry.ts";
import { type Frame, MAX_LABELLED_PIECES, movesOf } from "../scene/motion.ts";
import { DIAGONAL_COLOR, GOAL_COLOR, MARK_COLOR } from "../scene/palette.ts";
import type { Scene, ScenePiece } from "../scene/scene.ts";
import { placeAt, trailOf } from "../scene/track.ts";

export interface Sign {
  kind: "mark" | "trail" | "diagonal" | "goal" | "piece";
  text: string;
  color: Color;
  /** Each follows the text if there is room for all of it. */
  extras?: string[];
  /** Whether a line runs on into the cells on either side. */
  joins?: { left: boolean; right: boolean };
}

/** By cell, as `y * width + x`. */
export type Overlay = Map<number, Sign>;

const GOAL = "◇";
const MARK = "■";
const SLANTS = { "/": "╱", "\\": "╲" };
const ON_GOAL = "✓";
const ORIGIN = "●";

/** Indexed by the sum of the sides that a line leaves a cell by. */
const LINES = "•╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];
/** Indexed by `3 * (sign of dy + 1) + sign of dx + 1`. */
const ARROWS = "↖↑↗←•→↙↓↘";

export function overlayOf(scene: Scene, frame: Frame): Overlay {
  const overlay: Overlay = new Map();
  const cellOf = ([x, y]: Point): number => y * scene.width + x;
  const goals = new Set(scene.goals.map(({ at }) => cellOf(at)));
  const stand = (at: Point, color: Color, text: string, ...extras: string[]): void => {
    overlay.set(cellOf(at), {
      kind: "piece",
      text,
      color,
      extras: goals.has(cellOf(at)) ? [...extras, ON_GOAL] : extras,
    });
  };

  for (const { at, color = MARK_COLOR, label } of scene.marks) {
    overlay.set(cellOf(at), { kind: "mark", text: label || MARK, color });
  }
  const moves = scene.motion === "moves" ? movesOf(scene) : [];
  for (const { line, piece } of moves) {
    for (const [from, to] of segmentsOf(line)) {
      const text = ARROWS[3 * Math.sign(to[1] - from[1]) + Math.sign(to[0] - from[0]) + 4];
      for (const point of cellsBetween(from, to))
        overlay.set(cellOf(point), { kind: "trail", text, color: piece.color });
    }
  }
  if (scene.motion !== "moves" && scene.pieces.length <= MAX_LABELLED_PIECES) {
    for (const piece of scene.pieces) addTrail(overlay, piece, frame, scene);
  }
  for (const { at, slant, color } of scene.diagonals) {
    const extras = color === undefined ? [] : [color[0]];
    overlay.set(cellOf(at), { kind: "diagonal", text: SLANTS[slant], color: color ?? DIAGONAL_COLOR, extras });
  }
  for (const { at, color = GOAL_COLOR } of scene.goals) overlay.set(cellOf(at), { kind: "goal", text: GOAL, color });

  for (const { track, color, label } of scene.pieces) {
    if (scene.motion === "trail") stand(placeAt(track, frame.from), color, ORIGIN);
    stand(placeAt(track, scene.motion === "moves" ? 0 : frame.to), color, label);
  }
  // A move's number goes where it ends, beside the label of a piece that starts there.
  const labels = new Map(scene.pieces.map(({ track, label }) => [cellOf(placeAt(track, 0)), label]));
  for (const { to, number, piece } of moves) {
    const label = labels.get(cellOf(to));
    if (label === undefined) stand(to, piece.color, `${number}`);
    else stand(to, piece.color, label, `${number}`);
  }
  return overlay;
}

function addTrail(overlay: Overlay, { track, color }: ScenePiece, { from, to }: Frame, { width, motion }: Scene): void {
  const corners = trailOf(track, from, to);
  const sides = new Map<number, number>();
  const leave = ([x, y]: Point, next: Point): void => {
    sides.set(y * width + x, (sides.get(y * width + x) ?? 0) | sideTowards(next[0] - x, next[1] - y));
  };
  for (let corner = 1; corner < corners.length; corner++) {
    const cells = cellsBetween(corners[corner - 1], corners[corner]);
    for (let index = 1; index < cells.length; index++) {
      leave(cells[index - 1], cells[index]);
      leave(cells[index], cells[index - 1]);
    }
  }
  for (const [cell, used] of sides) {
    const line = { text: LINES[used], joins: { left: (used & LEFT) !== 0, right: (used & RIGHT) !== 0 } };
    overlay.set(cell, { kind: "trail", color, ...(motion === "steps" ? { text: "•" } : line) });
  }
}

function sideTowards(dx: number, dy: number): number {
  if (dy === 0) return dx > 0 ? RIGHT : LEFT;
  if (dx === 0) return dy < 0 ? UP : DOWN;
  return 0;
}
