import type { Context } from "@switchback/puzzle";
import { testContext } from "@switchback/testing";
import { check } from "./check.ts";
import type { Game } from "./game.ts";
import type { Solver } from "./plan.ts";

/**
 * The length of a shortest solution, by a breadth-first search that shares nothing with the ladder. A robot is its
 * cell times four plus the axes that it has used, which is the turning rule as it is stated.
 */
export function fewestMoves({ board, robots, goal, mustRicochet }: Game): number | undefined {
  const steps = [-board.width, 1, board.width, -1];
  const mayFinish = robots.map(({ color }) => goal.color === "any" || goal.color === color);
  const home = 4 * goal.cell + 3;
  let layer = [robots.map(({ cell }, robot) => 4 * cell + (mustRicochet && mayFinish[robot] ? 0 : 3))];
  const seen = new Set(layer.map(String));
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some((state) => state.some((value, robot) => mayFinish[robot] && value === home))) return moves;
    const next: number[][] = [];
    for (const state of layer) {
      const cells = state.map((value) => value >> 2);
      for (let move = 0; move < 4 * state.length; move++) {
        const [robot, side] = [move >> 2, move & 3];
        let cell = cells[robot];
        while (!((board.walls[cell] >> side) & 1) && !cells.includes(cell + steps[side])) cell += steps[side];
        const value = 4 * cell + ((state[robot] & 3) | (1 << (side % 2)));
        if (cell === cells[robot] || (cell === goal.cell && value !== home)) continue;
        const child = state.with(robot, value);
        if (seen.size < seen.add(String(child)).size) next.push(child);
      }
    }
    layer = next;
  }
  return undefined;
}

/** A solver's answer, once its moves have passed the puzzle's check. */
export function checkedAnswer(solve: Solver, game: Game, context: Context = testContext()): unknown {
  const outcome = solve(game, context);
  if (typeof outcome !== "object" || outcome === null) return outcome;
  const fault = check(game, outcome.solution(), outcome.answer);
  if (fault !== undefined) throw new Error(fault);
  return outcome.answer;
}
