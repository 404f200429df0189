// Finding a robot in the way has cost two divisions. But two cells lie on one slide exactly when they have the same
// wall stop, so one look-up rules out nearly every robot.

import { type Game, SIDES, stride } from "../rules/game.ts";
import { wallStops } from "../rules/stops.ts";
import { cellOf } from "../rules/token.ts";
import { scratchMoves, type Tokens } from "./08-fewer-objects.ts";
import { identity } from "./09-identity.ts";
import type { Space } from "./space.ts";

export function collisions(game: Game): Space<Tokens> {
  const stops = wallStops(game.board);
  const strides = SIDES.map((side) => stride(game.board, side));
  const moves = scratchMoves(game, (tokens, from, side) => {
    const wallStop = stops[4 * from + side];
    const step = strides[side];
    let end = wallStop;
    for (let robot = 0; robot < tokens.length && end !== from; robot++) {
      const other = cellOf(tokens[robot]);
      if (stops[4 * other + side] !== wallStop) continue;
      if ((other - from) * step > 0 && (end - other) * step >= 0) end = other - step;
    }
    return end;
  });
  return { ...identity(game), moves };
}
