// The actions of a round.

import { seededRandom } from "@switchback/puzzle";
import { REFUSALS } from "../../explain.ts";
import type { Move } from "../../rules/game.ts";
import { isSolved, play, startLineup } from "../../rules/moves.ts";
import { enter } from "./attention.ts";
import { closeRound } from "./score.ts";
import {
  type Change,
  isFinished,
  isLastRound,
  lineupAfter,
  type State,
  unusedGoals,
  withGame,
  withGoal,
} from "./state.ts";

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

/**
 * The robots stay where the player left them, or follow the `shown` solution if the player gave up for it. An unused
 * goal is drawn, and after the last one a new game begins.
 */
export function nextRound(state: State, seed: number, shown?: readonly Move[]): Change {
  const closed = closeRound(state, isFinished(state) ? state.moves : shown);
  const lastGame = isLastRound(state) ? closed.results : undefined;
  const next = lastGame ? { ...closed, results: [] } : closed;

  const goals = unusedGoals(next);
  if (goals.length === 0) return { ...enter(next, "setup"), tool: "goal", lastGame };
  // A goal that its robot stands on waits for a later round.
  const open = goals.filter((goal) => !isSolved({ ...next.game, goal }, startLineup({ ...next.game, goal })));
  return { ...withGoal(next, seededRandom(seed).pick(open.length > 0 ? open : goals)), lastGame };
}
