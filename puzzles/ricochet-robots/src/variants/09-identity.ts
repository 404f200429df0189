// A string key is compared by value: built, hashed and matched a character at a time. A number is its own identity,
// and is compared in one step. So the sorted tokens become the digits of one number.

import { Declined } from "@switchback/puzzle";
import type { Game } from "../rules/game.ts";
import { historyCount } from "../rules/history.ts";
import { cellOf, historyOf } from "../rules/token.ts";
import { fewerObjects, sortedScratch, type Tokens } from "./08-fewer-objects.ts";
import type { Space } from "./space.ts";

export function identity(game: Game): Space<Tokens> {
  const cells = game.board.walls.length;
  const base = historyCount(game) * cells;
  if (base ** game.robots.length > 2 ** 53) throw new Declined("a position of this game does not fit in one number");
  const sorted = sortedScratch(game);
  const key = (tokens: Tokens): number => {
    let number = 0;
    for (const token of sorted(tokens)) number = number * base + historyOf(token) * cells + cellOf(token);
    return number;
  };
  return { ...fewerObjects(game), key };
}
