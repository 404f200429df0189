// Stop listing line-ups. Copy the floor once for each time, join each copy of a cell to its choices one time later, and
// let one unit pass through each copy. Paths that share no copy are then players who never collide, so a number of
// steps is enough exactly when one unit for each player can flow from the starts to the goals (Yu and LaValle).
//
//   source → starts at 0 → cells at 1 → … → goals at the last time → sink
//
// The work now grows with cells times steps, and no longer exponentially with the players.

import { Graph, maximumFlow } from "@switchback/graph";
import type { Cell } from "@switchback/grid";
import { type Context, Declined, LimitError } from "@switchback/puzzle";
import { choicesFrom, type Maze } from "../maze.ts";
import { followFlow, type Schedule } from "../plan.ts";

const SOURCE = -1;
const SINK = -2;
const MAX_COPIES = 100_000;
const BYTES_PER_COPY = 1000;

/** Doubles the steps until they are enough, then halves the gap to the most that are not. */
export function flow(maze: Maze, context: Context): Schedule {
  const floor = maze.grid.findAll(".");
  let states = 0;
  const attempt = (steps: number): Schedule | undefined => {
    const copies = floor.length * (steps + 1);
    if (copies > MAX_COPIES) throw new Declined(`more than ${MAX_COPIES} cells over time`);
    if (copies * BYTES_PER_COPY > context.memoryLimit) throw new LimitError("memory", "the network is too large");
    states += copies;
    context.report({ states });
    return routeWithin(steps, maze, floor);
  };

  // No plan is shorter than the walk of the player who is farthest from any goal.
  const toGoal = maze.grid.distances(new Set(maze.goals), { walls: "#" });
  let tooFew = maze.starts.reduce((farthest, start) => Math.max(farthest, toGoal[start]), 0) - 1;
  let best = attempt(tooFew + 1);
  for (let stride = 1; best === undefined; stride *= 2) {
    tooFew += stride;
    best = attempt(tooFew + 2 * stride);
  }
  while (best.steps > tooFew + 1) {
    const middle = (tooFew + best.steps) >> 1;
    const shorter = attempt(middle);
    if (shorter === undefined) tooFew = middle;
    else best = shorter;
  }
  return best;
}

function routeWithin(steps: number, { grid, starts, goals }: Maze, floor: readonly Cell[]): Schedule | undefined {
  // A flow limits edges and not nodes, so each copy is an entrance and an exit with one edge between them.
  const entrance = (cell: Cell, time: number): number => 2 * (time * grid.size + cell);
  const exit = (cell: Cell, time: number): number => entrance(cell, time) + 1;

  const network = new Graph<number>({ directed: true });
  for (const start of starts) network.addEdge(SOURCE, entrance(start, 0));
  for (const goal of goals) network.addEdge(exit(goal, steps), SINK);
  for (let time = 0; time <= steps; time++) {
    for (const cell of floor) {
      network.addEdge(entrance(cell, time), exit(cell, time));
      if (time === steps) continue;
      for (const next of choicesFrom(grid, cell)) network.addEdge(exit(cell, time), entrance(next, time + 1));
    }
  }

  const { value, flows } = maximumFlow(network, SOURCE, SINK);
  if (value < starts.length) return undefined;
  const onward: number[] = [];
  for (const [id, amount] of flows.entries()) {
    if (amount > 0) onward[network.edge(id).from] = network.edge(id).to;
  }
  const next = (cell: Cell, time: number): Cell => (onward[exit(cell, time)] / 2) % grid.size;
  return { steps, lineups: () => followFlow(starts, steps, next) };
}
