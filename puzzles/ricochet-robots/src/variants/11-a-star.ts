// Suppose that a robot could stop anywhere. One search from the goal then gives every cell's distance, and no real
// route is shorter, so A* can put off the positions whose goal robot is far from home and still be exact.

import { finisherCount, type Game } from "../game.ts";
import type { Plan } from "../plan.ts";
import { cellOf } from "../token.ts";
import { loneLevels } from "../tuned/backwards.ts";
import { courseOf } from "../tuned/course.ts";
import type { Tokens } from "./08-fewer-objects.ts";
import { collisions } from "./10-collisions.ts";

export function relaxedAStar(game: Game): Plan<Tokens> {
  const distances = Array.from(game.board.walls, () => Infinity);
  for (const [moves, cells] of loneLevels(courseOf(game), "free").entries()) {
    for (const cell of cells) distances[cell] = moves;
  }
  const finishers = finisherCount(game);
  const estimate = (tokens: Tokens): number => {
    let least = Infinity;
    for (let robot = 0; robot < finishers; robot++) least = Math.min(least, distances[cellOf(tokens[robot])]);
    return least;
  };
  return { ...collisions(game), estimate };
}
