// A sorted array forgets the order of the blockers just as a set does, and costs less to build and to compare.

import { finisherCount, type Game } from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { type Token, tokenOf } from "../rules/token.ts";
import { interchangeable } from "./06-interchangeable.ts";
import type { Space } from "./space.ts";

export function sortedKey(game: Game): Space<Lineup> {
  const sortAlike = sorterFor(game);
  const key = (lineup: Lineup): string => sortAlike(lineup.map(({ cell, history }) => tokenOf(cell, history))).join();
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
