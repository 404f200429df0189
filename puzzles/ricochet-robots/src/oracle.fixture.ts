// Plain breadth-first search, on the rules as they are stated. It shares no code with the ladder or with `check`.

import type { Context } from "@switchback/puzzle";
import { testContext } from "@switchback/testing";
import { bundled } from "./bundled.fixture.ts";
import type { Game } from "./rules/game.ts";
import type { Solver } from "./rules/solution.ts";

/** For each robot: its cell, the axes along which it has set off, and the side towards which it last did. */
type Position = [cell: number, axes: number, last: number][];

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const BOTH_AXES = 3;
const NO_SIDE = -1;

function slideEnd({ board, robots }: Game, position: Position, robot: number, side: number): number | undefined {
  const [start] = position[robot];
  let cell = start;
  let heading = side;
  for (let steps = 0; steps <= 4 * board.walls.length; steps++) {
    const dx = STEPS[heading][0];
    const dy = STEPS[heading][1];
    const next = cell + dx + dy * board.width;
    if ((board.walls[cell] >> heading) & 1 || position.some((other, index) => other[0] === next && index !== robot)) {
      return cell === start || board.diagonals.has(cell) ? undefined : cell;
    }
    cell = next;
    const diagonal = board.diagonals.get(cell);
    if (diagonal && diagonal.color !== robots[robot].color) {
      const sign = diagonal.slant === "/" ? -1 : 1;
      heading = STEPS.findIndex(([x, y]) => x === sign * dy && y === sign * dx);
    }
  }
  return undefined;
}

/** Two characters for each robot. */
function keyOf(position: Position): string {
  let key = "";
  for (const [cell, axes, last] of position) key += String.fromCharCode(cell, 8 * axes + last + 1);
  return key;
}

function rulesOf(game: Game) {
  const { robots, goal, mustRicochet, noRebounds } = game;
  const cells = game.board.walls.length;
  const mayFinish = robots.map(({ color }) => goal.color === "any" || goal.color === color);
  const start: Position = robots.map(({ cell }, robot) => [
    cell,
    mustRicochet && mayFinish[robot] ? 0 : BOTH_AXES,
    NO_SIDE,
  ]);
  const isSolved = (position: Position) =>
    position.some(([cell, axes], robot) => mayFinish[robot] && cell === goal.cell && axes === BOTH_AXES);

  function moves(position: Position): { slide: number; child: Position }[] {
    const all = [];
    position.forEach(([from, axes, last], robot) => {
      for (let side = 0; side < 4; side++) {
        const to = last === (side + 2) % 4 ? undefined : slideEnd(game, position, robot, side);
        const used = axes | (1 << (side % 2));
        if (to === undefined || (to === goal.cell && used !== BOTH_AXES)) continue;
        const child = position.slice();
        child[robot] = [to, used, noRebounds ? side : NO_SIDE];
        all.push({ slide: (robot * cells + from) * cells + to, child });
      }
    });
    return all;
  }
  return { start, isSolved, moves };
}

export interface Optimum {
  moves: number | undefined;
  sequences: number;
  distinct: number;
}

/** The length and the counts of the optimal solutions, or `undefined` if there are more positions than `most`. */
export function optimum(game: Game, most = Infinity): Optimum | undefined {
  const { start, isSolved, moves } = rulesOf(game);
  const root = { position: start, depth: 0, parents: [] as [slide: number, key: string][] };
  const seen = new Map([[keyOf(start), root]]);
  const pathsTo = (key: string): number[][] => {
    const { parents } = seen.get(key) ?? root;
    if (parents.length === 0) return [[]];
    return parents.flatMap(([slide, parent]) => pathsTo(parent).map((path) => [...path, slide]));
  };

  for (let layer = [root], depth = 0; layer.length > 0; depth++) {
    const paths = layer.flatMap(({ position }) => (isSolved(position) ? pathsTo(keyOf(position)) : []));
    if (paths.length > 0) {
      return {
        moves: depth,
        sequences: paths.length,
        distinct: new Set(paths.map((path) => String(path.sort()))).size,
      };
    }
    const next: typeof layer = [];
    for (const { position } of layer) {
      if (seen.size > most) return undefined;
      const parent = keyOf(position);
      for (const { slide, child } of moves(position)) {
        const key = keyOf(child);
        const entry = seen.get(key) ?? { position: child, depth: depth + 1, parents: [] };
        if (entry.depth <= depth) continue;
        if (entry.parents.push([slide, parent]) === 1) next.push(entry);
        seen.set(key, entry);
      }
    }
    layer = next;
  }
  return { moves: undefined, sequences: 0, distinct: 0 };
}

/** A solver's answer, once its moves, and those of every solution that it lists, have passed the puzzle's check. */
export function checkedAnswer(solve: Solver, game: Game, context: Context = testContext()): unknown {
  const outcome = solve(game, context);
  if (typeof outcome !== "object" || outcome === null) return outcome;
  const solution = outcome.solution();
  for (const moves of [solution, ...(solution.all?.listed ?? [])]) {
    const fault = bundled.puzzle.part1.check(game, moves, outcome.answer);
    if (fault !== undefined) throw new Error(fault);
  }
  return outcome.answer;
}
