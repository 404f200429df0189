import type { Cell } from "@switchback/grid";
import type { Found, Space } from "@switchback/search";
import { choicesFrom, type Lineup, type Maze } from "../maze.ts";
import { expectFound, type Schedule } from "../plan.ts";
import type { SearchLimits } from "./search-limits.ts";

/** The puzzle as a state space whose states say where each player is, for the first two rungs. */
export function lineups(maze: Maze, limits: SearchLimits): Space<Lineup> {
  return {
    start: maze.starts,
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
  };
}

export const coversGoals = (maze: Maze, players: Lineup): boolean => players.every((cell) => maze.goals.includes(cell));

export function scheduleOf(result: Found<Lineup> | undefined): Schedule {
  const found = expectFound(result);
  return { steps: found.cost, lineups: () => found.path };
}
