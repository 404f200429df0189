// The actions of a round.

import { seededRandom } from "@switchback/puzzle";
import { REFUSALS } from "../../explain.ts";
import type { Move } from "../../rules/game.ts";
import { isSolved, play } from "../../rules/moves.ts";
import {
  type Change,
  HINT_COUNT,
  isFinished,
  isLastRound,
  lineupAfter,
  resultOf,
  type State,
  unusedGoals,
  withGame,
} from "./state.ts";
import { describeResults } from "./wording.ts";

export const enter = (state: State, mode: State["mode"]): State => ({
  ...state,
  mode,
  tool: state.tool === "robot" ? "goal" : state.tool,
  cursor: undefined,
  solution: undefined,
});

/** A finished round takes no more moves. */
export function move(state: State, made: Move): State {
  if (isFinished(state)) return state;
  const { game, moves } = state;
  const played = play(game, lineupAfter(game, moves), made);
  if (typeof played === "string")
    throw new Error(`The ${made.robot} robot cannot go ${made.direction}: ${REFUSALS[played]}.`);
  return { ...state, moves: [...moves, made], chosen: made.robot, hints: 0, solution: undefined };
}

export const restart = (state: State): State => withGame(state, {});

export const takeHint = (state: State): State =>
  isFinished(state) ? state : { ...state, hints: Math.min(state.hints + 1, HINT_COUNT), solution: undefined };

export const solve = (state: State): State => ({ ...enter(state, "playing"), solution: { index: 0, step: 0 } });

/**
 * The robots stay where the player left them, or follow the `shown` solution if the player gave up for it. An unused
 * goal is drawn, and after the last one a new game begins. `best` is the round's fewest moves, if they are known.
 */
export function nextRound(state: State, seed: number, best?: number, shown?: readonly Move[]): Change {
  const lineup = lineupAfter(state.game, isFinished(state) ? state.moves : (shown ?? state.moves));
  const results = [...state.results, resultOf(state, best)];
  const isOver = isLastRound(state);
  const robots = lineup.map(({ color, cell }) => ({ color, cell }));
  const next = withGame({ ...state, results: isOver ? [] : results }, { robots });

  const goals = unusedGoals(next);
  if (goals.length === 0) return { ...enter(next, "setup"), tool: "goal", remark: "Next round. Tap its goal." };
  // A goal that its robot stands on waits for a later round.
  const open = goals.filter((goal) => !isSolved({ ...next.game, goal }, lineup));
  const goal = seededRandom(seed).pick(open.length > 0 ? open : goals);
  const remark = isOver ? `A new game. The last one: ${describeResults(results)}.` : undefined;
  return { ...withGame(next, { goal }), remark };
}
