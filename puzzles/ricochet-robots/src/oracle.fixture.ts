// Plain breadth-first search, on the rules as they are stated. It shares no code with the ladder or with `check`.

import type { Context } from "@switchback/puzzle";
import { testContext } from "@switchback/testing";
import { check } from "./check.ts";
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
  let [dx, dy] = STEPS[side];
  for (let steps = 0; steps <= 4 * board.walls.length; steps++) {
    const isWalled = (board.walls[cell] >> STEPS.findIndex(([x, y]) => x === dx && y === dy)) & 1;
    const next = cell + dx + dy * board.width;
    if (isWalled || position.some(([other], index) => other === next && index !== robot)) {
      return cell === start || board.diagonals.has(cell) ? undefined : cell;
    }
    cell = next;
    const diagonal = board.diagonals.get(cell);
    if (diagonal && diagonal.color !== robots[robot].color) [dx, dy] = diagonal.slant === "/" ? [-dy, -dx] : [dy, dx];
  }
  return undefined;
}

function rulesOf(game: Game) {
  const { robots, goal, mustRicochet, noRebounds } = game;
  const mayFinish = robots.map(({ color }) => goal.color === "any" || goal.color === color);
  const start: Position = robots.map(({ cell }, robot) => [
    cell,
    mustRicochet && mayFinish[robot] ? 0 : BOTH_AXES,
    NO_SIDE,
  ]);
  const isSolved = (position: Position) =>
    position.some(([cell, axes], robot) => mayFinish[robot] && cell === goal.cell && axes === BOTH_AXES);

  function* moves(position: Position): Iterable<[slide: string, next: Position]> {
    for (const [robot, [from, axes, last]] of position.entries()) {
      for (let side = 0; side < 4; side++) {
        const to = last === (side + 2) % 4 ? undefined : slideEnd(game, position, robot, side);
        const used = axes | (1 << (side % 2));
        if (to === undefined || (to === goal.cell && used !== BOTH_AXES)) continue;
        yield [`${robot} ${from} ${to}`, position.with(robot, [to, used, noRebounds ? side : NO_SIDE])];
      }
    }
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
  const root = { position: start, depth: 0, parents: [] as [slide: string, key: string][] };
  const seen = new Map([[String(start), root]]);
  const pathsTo = (key: string): string[][] => {
    const { parents } = seen.get(key) ?? root;
    if (parents.length === 0) return [[]];
    return parents.flatMap(([slide, parent]) => pathsTo(parent).map((path) => [...path, slide]));
  };

  for (let layer = [root], depth = 0; layer.length > 0; depth++) {
    const paths = layer.flatMap(({ position }) => (isSolved(position) ? pathsTo(String(position)) : []));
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
      const parent = String(position);
      for (const [slide, child] of moves(position)) {
        const key = String(child);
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
    const fault = check(game, moves, outcome.answer);
    if (fault !== undefined) throw new Error(fault);
  }
  return outcome.answer;
}
