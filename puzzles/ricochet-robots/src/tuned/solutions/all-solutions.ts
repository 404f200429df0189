// Counts the optimal solutions by dynamic programming, one move at a time. Each lineup keeps the number of ways to
// reach it, and one prefix for each multiset of slides that does.

import type { Game, Move } from "../../rules/game.ts";
import { MAX_COUNTED, MAX_LISTED } from "../../rules/limits.ts";
import { type Lineup, startLineup } from "../../rules/moves.ts";
import type { AllSolutions } from "../../rules/solution.ts";
import type { SearchConfig } from "../board/config.ts";
import { type OptimalStates, type Step, stepsInto } from "./replay.ts";

/** The first moves of a solution, as a list linked from the last. It is `undefined` for no moves. */
type Prefix = { readonly move: Move; readonly before: Prefix } | undefined;

/** A multiset of slides, as a sorted string with two characters for each: its robot and origin, and then its end. */
type Slides = string;

interface Arrivals {
  readonly lineup: Lineup;
  sequences: bigint;
  readonly prefixes: Map<Slides, Prefix>;
}

export function allSolutions(game: Game, config: SearchConfig, states: OptimalStates): AllSolutions {
  let layer: Arrivals[] = [{ lineup: startLineup(game), sequences: 1n, prefixes: new Map([["", undefined]]) }];
  let isExact = true;
  let mostAtOneLineup = 1;

  for (let depth = 1; depth <= states.length; depth++) {
    const stepsFrom = stepsInto(game, config, states[depth]);
    const next = new Map<string, Arrivals>();
    let prefixCount = 0;
    for (const { lineup, sequences, prefixes } of layer) {
      for (const step of stepsFrom(lineup)) {
        const key = step.lineup.map(({ cell, history }) => `${cell}:${history}`).join();
        const arrivals: Arrivals = next.get(key) ?? { lineup: step.lineup, sequences: 0n, prefixes: new Map() };
        next.set(key, arrivals);
        const slide = slideText(config, step);
        arrivals.sequences += sequences;
        for (const [slides, before] of prefixes) {
          if (!isExact && arrivals.prefixes.size >= MAX_LISTED) break;
          const longer = withSlide(slides, slide);
          if (arrivals.prefixes.has(longer)) continue;
          arrivals.prefixes.set(longer, { move: step.move, before });
          if (++prefixCount > MAX_COUNTED) isExact = false;
        }
        // Distinct prefixes that meet stay distinct under any one ending.
        mostAtOneLineup = Math.max(mostAtOneLineup, arrivals.prefixes.size);
      }
    }
    layer = [...next.values()];
  }

  // The same slides in two orders can leave different histories, and so end in two lineups.
  const solutions = new Map(layer.flatMap(({ prefixes }) => [...prefixes]));
  return {
    sequences: layer.reduce((sum, { sequences }) => sum + sequences, 0n),
    distinct: Math.max(solutions.size, mostAtOneLineup),
    isExact,
    listed: [...solutions.values()].slice(0, MAX_LISTED).map(movesOf),
  };
}

function slideText({ colors, cellCount }: SearchConfig, { move, path }: Step): Slides {
  return String.fromCharCode(colors.indexOf(move.robot) * cellCount + path[0], path[path.length - 1]);
}

function withSlide(slides: Slides, slide: Slides): Slides {
  let place = slides.length;
  while (place > 0 && slides.slice(place - 2, place) > slide) place -= 2;
  return slides.slice(0, place) + slide + slides.slice(place);
}

function movesOf(prefix: Prefix): Move[] {
  const moves: Move[] = [];
  for (let rest = prefix; rest !== undefined; rest = rest.before) moves.push(rest.move);
  return moves.reverse();
}
