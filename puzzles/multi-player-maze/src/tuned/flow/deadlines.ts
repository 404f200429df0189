// The search for the least deadline. Proving a deadline too short takes several sweeps over the whole network, and only
// the last such proof is needed. So while many players are left, a deadline is given up early and the next is a guess.
// A guess that proves too late is taken back.

import type { MaxFlow } from "./max-flow.ts";

/** With more players left than this many steps would route, a deadline is not worth a proof. */
const STEPS_WORTH_A_PROOF = 1.5;
/** A guess goes this share of the way to where the rate so far would route everyone. */
const CAUTION = 0.6;

export function leastDeadline(flow: MaxFlow, bound: number, onNextDeadline: () => void): number {
  flow.maximize(bound);
  const firstUnrouted = flow.unrouted.length;
  let deadline = bound;
  /** No plan is shorter than this. */
  let proved = bound;
  let isMaximum = true;
  let mayGuess = true;

  while (flow.unrouted.length > 0 || deadline > proved) {
    const unrouted = flow.unrouted.length;
    let next: number;
    if (unrouted === 0) {
      mayGuess = false;
      next = deadline - Math.ceil((deadline - proved) / 8);
      flow.shorten(next);
    } else if (isMaximum) {
      proved = deadline + flow.stepsMissing(deadline);
      next = proved;
      // The bound is about one crossing of the maze, and a gap is closed by players under way at the time.
      if (next > deadline + bound / 2) flow.extendInStages(deadline, next, Math.ceil(bound / 2));
    } else {
      next = deadline + Math.max(1, Math.floor((CAUTION * unrouted * (deadline - bound)) / (firstUnrouted - unrouted)));
    }
    deadline = next;
    onNextDeadline();
    const isHopeless = (left: number): boolean =>
      mayGuess && left < firstUnrouted && left * (deadline - bound) > STEPS_WORTH_A_PROOF * (firstUnrouted - left);
    isMaximum = flow.maximize(deadline, { givesUp: isHopeless });
  }
  return deadline;
}
