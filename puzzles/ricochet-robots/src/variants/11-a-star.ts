// Suppose that a robot could stop anywhere. One search from the goal then gives every cell's distance, and no real
// route is shorter, so A* can put off the positions whose goal robot is far from home and still be exact.

import { aStar } from "@switchback/search";
import { finisherCount, type Game } from "../rules/game.ts";
import { cellOf } from "../rules/token.ts";
import { straightTracks } from "../tuned/board/tracks.ts";
import { freeDistances, UNREACHABLE } from "../tuned/bounds/backward-search.ts";
import type { Tokens } from "./08-fewer-objects.ts";
import { collisions } from "./10-collisions.ts";
import type { Space } from "./space.ts";

export function relaxedAStar(game: Game): Space<Tokens> {
  const distances = freeDistances(game.goal.cell, [straightTracks(game.board)]);
  const finishers = finisherCount(game);
  const estimate = (tokens: Tokens): number => {
    let least = UNREACHABLE;
    for (let robot = 0; robot < finishers; robot++) least = Math.min(least, distances[cellOf(tokens[robot])]);
    return least === UNREACHABLE ? Infinity : least;
  };
  return { ...collisions(game), search: aStar, estimate };
}
