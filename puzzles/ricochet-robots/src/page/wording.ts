// The sentences of the status line.

import { counted } from "../explain.ts";
import type { Game, Move } from "../rules/game.ts";
import type { Refusal } from "../rules/moves.ts";
import type { AllSolutions } from "../rules/solution.ts";

const REFUSALS: Record<Refusal, string> = {
  blocked: "the way is blocked",
  "no stop": "it would stop on a diagonal, or come back to its own cell",
  rebound: "that would be a rebound",
  "not turned": "it must turn before it stops on the goal",
};

export const describeTask = ({ goal }: Game): string =>
  `Bring ${goal.color === "any" ? "any" : `the ${goal.color}`} robot to the goal.`;

export const describeRefusal = ({ robot, direction }: Move, why: Refusal): string =>
  `The ${robot} robot cannot go ${direction}: ${REFUSALS[why]}.`;

export const describeProgress = ({ states, depth }: { states: number; depth: number }): string =>
  `Solving… It takes at least ${counted(depth, "move")}. ${counted(states, "position")} so far.`;

/** Each hint gives away more: the number of moves, then the robots that move, then the next move. */
export function describeHint(moves: readonly Move[], given: number): string {
  if (moves.length === 0) return "It is solved.";
  const robots = [...new Set(moves.map(({ robot }) => robot))].sort();
  const hints = [
    `It takes ${counted(moves.length, "move")} from here.`,
    `Only ${new Intl.ListFormat("en").format(robots)} must move.`,
    `Next: ${moves[0].robot} ${moves[0].direction}.`,
  ];
  return hints.slice(0, given).join(" ");
}

export function describeAll({ distinct, isExact, listed }: AllSolutions): string {
  const total = ` of ${isExact ? "" : "at least "}${distinct.toLocaleString("en")}`;
  return listed.length < distinct ? `${total} (${listed.length} listed)` : total;
}
