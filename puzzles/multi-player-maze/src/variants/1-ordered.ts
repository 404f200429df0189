// The puzzle as stated. A state says where each player is, and breadth-first search tries every joint move, nearest
// first, so the first line-up that covers the goals is reached in the fewest steps.

import type { Cell } from "@switchback/grid";
import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { choicesFrom, type Lineup, type Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { SearchLimits } from "./search-limits.ts";

/** The `key` is for the next rung. */
export function ordered(maze: Maze, context: Context, key?: (players: Lineup) => Lineup): Schedule | undefined {
  const limits = new SearchLimits(maze, context);
  const found = breadthFirst({
    start: maze.starts,
    key,
    progress: limits.progress,
    // Each way for all players to step at once, the last player's choice varying fastest.
    moves: (players, go) => {
      const choices = players.map((cell) => choicesFrom(maze.grid, cell));
      const extend = (chosen: Cell[]): void => {
        if (chosen.length === players.length) {
          limits.countMove();
          go(chosen);
          return;
        }
        for (const cell of choices[chosen.length]) if (!chosen.includes(cell)) extend([...chosen, cell]);
      };
      extend([]);
    },
  }).find((players) => players.every((cell) => maze.goals.includes(cell)));
  return found && { steps: found.cost, lineups: () => found.path };
}
