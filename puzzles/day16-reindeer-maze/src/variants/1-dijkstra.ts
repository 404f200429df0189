import { type Cell, type Direction, turnLeft, turnRight } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { allShortestPaths, cheapestFirst, type Space } from "@switchback/search";
import { uniq } from "es-toolkit";
import { type Maze, STEP_SCORE, TURN_SCORE } from "../maze.ts";

function reindeer({ grid, start }: Maze, { report }: Context): Space<{ cell: Cell; facing: Direction }> {
  return {
    start: { cell: start, facing: "right" },
    moves: ({ cell, facing }, go) => {
      const ahead = grid.step(cell, facing);
      if (ahead !== undefined && grid.at(ahead) !== "#") go({ cell: ahead, facing }, STEP_SCORE);
      go({ cell, facing: turnLeft(facing) }, TURN_SCORE);
      go({ cell, facing: turnRight(facing) }, TURN_SCORE);
    },
    progress: report,
  };
}

export function scoreByDijkstra(maze: Maze, context: Context): Outcome<Cell[]> {
  const best = cheapestFirst(reindeer(maze, context)).find(({ cell }) => cell === maze.end);
  return best && { answer: best.cost, solution: () => best.path.map(({ cell }) => cell) };
}

export function tilesByDijkstra(maze: Maze, context: Context): Outcome<Cell[]> {
  const best = allShortestPaths(reindeer(maze, context), ({ cell }) => cell === maze.end);
  const tiles = best && uniq(best.states.map(({ cell }) => cell));
  return tiles && { answer: tiles.length, solution: () => tiles };
}
