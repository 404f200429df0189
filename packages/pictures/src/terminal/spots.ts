// What stands on each cell of one frame, before any style decides how large a cell is.

import type { Color, Point } from "@switchback/puzzle";
import { cellsBetween, segmentsOf } from "../geometry.ts";
import { DIAGONAL_COLOR, GOAL_COLOR, MARK_COLOR } from "../palette.ts";
import { placeAt, trailOf } from "../route.ts";
import type { Actor, Scene } from "../scene.ts";
import { CROWD, movesOf, type Shot } from "../story.ts";

export interface Spot {
  kind: "mark" | "trail" | "diagonal" | "goal" | "piece";
  text: string;
  color: Color;
  /** Each follows the text if there is room for all of it. */
  extras?: string[];
  /** Whether a line runs on into the cells on either side. */
  joins?: { left: boolean; right: boolean };
}

/** By cell, as `y * width + x`. */
export type Spots = Map<number, Spot>;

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

export function spotsOf(scene: Scene, shot: Shot): Spots {
  const spots: Spots = new Map();
  const cellOf = ([x, y]: Point): number => y * scene.width + x;
  const goals = new Set(scene.goals.map(({ at }) => cellOf(at)));
  const stand = (at: Point, color: Color, text: string, ...extras: string[]): void => {
    spots.set(cellOf(at), {
      kind: "piece",
      text,
      color,
      extras: goals.has(cellOf(at)) ? [...extras, ON_GOAL] : extras,
    });
  };

  for (const { at, color = MARK_COLOR, label } of scene.marks) {
    spots.set(cellOf(at), { kind: "mark", text: label || MARK, color });
  }
  const moves = scene.motion === "moves" ? movesOf(scene) : [];
  for (const { line, actor } of moves) {
    for (const [from, to] of segmentsOf(line)) {
      const text = ARROWS[3 * Math.sign(to[1] - from[1]) + Math.sign(to[0] - from[0]) + 4];
      for (const point of cellsBetween(from, to)) spots.set(cellOf(point), { kind: "trail", text, color: actor.color });
    }
  }
  if (scene.motion !== "moves" && scene.actors.length <= CROWD) {
    for (const actor of scene.actors) addTrail(spots, actor, shot, scene);
  }
  for (const { at, slant, color } of scene.diagonals) {
    const extras = color === undefined ? [] : [color[0]];
    spots.set(cellOf(at), { kind: "diagonal", text: SLANTS[slant], color: color ?? DIAGONAL_COLOR, extras });
  }
  for (const { at, color = GOAL_COLOR } of scene.goals) spots.set(cellOf(at), { kind: "goal", text: GOAL, color });

  for (const { route, color, label } of scene.actors) {
    if (scene.motion === "trail") stand(placeAt(route, shot.from), color, ORIGIN);
    stand(placeAt(route, scene.motion === "moves" ? 0 : shot.to), color, label);
  }
  // A move's number goes where it ends, beside the label of a piece that starts there.
  const labels = new Map(scene.actors.map(({ route, label }) => [cellOf(placeAt(route, 0)), label]));
  for (const { to, number, actor } of moves) {
    const label = labels.get(cellOf(to));
    if (label === undefined) stand(to, actor.color, `${number}`);
    else stand(to, actor.color, label, `${number}`);
  }
  return spots;
}

function addTrail(spots: Spots, { route, color }: Actor, { from, to }: Shot, { width, motion }: Scene): void {
  const corners = trailOf(route, from, to);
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
    spots.set(cell, { kind: "trail", color, ...(motion === "steps" ? { text: "•" } : line) });
  }
}

function sideTowards(dx: number, dy: number): number {
  if (dy === 0) return dx > 0 ? RIGHT : LEFT;
  if (dx === 0) return dy < 0 ? UP : DOWN;
  return 0;
}
