// The last move is always made by the goal's robot. Trying that robot first puts the solution earlier in its layer.

import { type Game, mayFinish } from "../game.ts";
import type { Lineup } from "../lineup.ts";
import type { Plan } from "../plan.ts";
import { bfs } from "./02-bfs.ts";

export function goalRobotFirst(game: Game): Plan<Lineup> {
  const plan = bfs(game);
  const finishers = plan.start.filter(({ color }) => mayFinish(game, color));
  const blockers = plan.start.filter(({ color }) => !mayFinish(game, color));
  return { ...plan, start: [...finishers, ...blockers] };
}
