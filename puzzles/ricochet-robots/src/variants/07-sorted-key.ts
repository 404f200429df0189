// A sorted array forgets the order of the blockers just as a set does, and costs less to build and to compare.

import { finisherCount, type Game } from "../game.ts";
import type { Lineup } from "../lineup.ts";
import type { Plan } from "../plan.ts";
import { type Token, tokenOf } from "../token.ts";
import { interchangeable } from "./06-interchangeable.ts";

export function sortedKey(game: Game): Plan<Lineup> {
  const sortAlike = sorterFor(game);
  const key = (lineup: Lineup): string => sortAlike(lineup.map(({ cell, owed }) => tokenOf(cell, owed))).join();
  return { ...interchangeable(game), key };
}

/** Sorts the interchangeable robots in place. For so few, insertion beats the built-in sort. */
export function sorterFor(game: Game): (tokens: Token[]) => Token[] {
  const first = finisherCount(game) === 1 ? 1 : 0;
  return (tokens) => {
    for (let next = first + 1; next < tokens.length; next++) {
      const token = tokens[next];
      let place = next;
      for (; place > first && tokens[place - 1] > token; place--) tokens[place] = tokens[place - 1];
      tokens[place] = token;
    }
    return tokens;
  };
}
