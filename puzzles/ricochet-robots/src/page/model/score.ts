// How a round gets into the score. Every way of ending one goes through `closeRound`.

import { formatJson } from "../../formats/json.ts";
import type { Answers } from "./answers.ts";
import { isWon, lineupAfter, type Result, type State } from "./state.ts";

/** The result of this round, were it to end now. */
function resultOf(state: State): Result {
  const { game, moves } = state;
  const goal = game.goal.cell;
  return isWon(state) ? { goal, moves: moves.length, fingerprint: fingerprintOf(formatJson(game)) } : { goal };
}

/** Records the round, and leaves the robots where `moves` take them. The next round has no goal yet. */
export function closeRound(state: State, moves = state.moves): State {
  const robots = lineupAfter(state.game, moves).map(({ color, cell }) => ({ color, cell }));
  return {
    ...state,
    game: { ...state.game, robots },
    results: [...state.results, resultOf(state)],
    moves: [],
    hints: 0,
    solution: undefined,
    goalOwner: undefined,
    needsGoal: true,
  };
}

/** What setting up shows and changes. After a win that is the next round, so that no edit takes the win away. */
export const roundToSetUp = (state: State): State => (isWon(state) ? closeRound(state) : state);

/** Gives each earlier round its best, if the solver has found it by now. */
export function withBests(state: State, answers: Answers): State {
  if (state.results.every(({ fingerprint }) => fingerprint === undefined)) return state;
  const bests = new Map(Array.from(answers, ([key, { solutions }]) => [fingerprintOf(key), solutions[0]?.length]));
  const results = state.results.map((result) => {
    const best = result.fingerprint === undefined ? undefined : bests.get(result.fingerprint);
    return best === undefined ? result : { goal: result.goal, moves: result.moves, best };
  });
  return { ...state, results };
}

/** The 32-bit FNV-1a hash. A whole position for each round would make the link too long. */
function fingerprintOf(position: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < position.length; index++) hash = Math.imul(hash ^ position.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
