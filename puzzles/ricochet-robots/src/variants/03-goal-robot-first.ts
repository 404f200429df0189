// The last move is always made by the goal's robot. Trying that robot first puts the solution earlier in its layer.

import { type Game, mayFinish } from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { bfs } from "./02-bfs.ts";
import type { Space } from "./space.ts";

export function goalRobotFirst(game: Game): Space<Lineup> {
  const space = bfs(game);
  const finishers = space.start.filter(({ color }) => mayFinish(game, color));
  const blockers = space.start.filter(({ color }) => !mayFinish(game, color));
  return { ...space, start: [...finishers, ...blockers] };
}
