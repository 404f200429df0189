// A sweep is the tables of one ladder at several sizes, from the smallest up. An ordinary table is a sweep of one.
import type { Fault } from "../execution/protocol.ts";
import { type Contender, isTimed } from "./contender.ts";

/** The contenders of one table, from the lowest rung up. */
export type Rivals = readonly Contender[];
export type Sweep = readonly Rivals[];

/** The look for kept results slows a call down many times, so it is made at a size where calls take less than this. */
const PROBED_CALL_MS = 10;

/** Makes a sweep of tables that have the same contenders in the same order. */
export function linkSizes(sweep: Sweep): void {
  for (let step = 1; step < sweep.length; step++) {
    for (const [index, contender] of sweep[step].entries()) {
      contender.smaller = sweep[step - 1][index];
      if (contender.earlier) contender.earlier.smaller = contender.smaller.earlier;
    }
  }
}

/** Returns a contender, and then the same one at each smaller size. */
export function sizesDownFrom(contender: Contender): Contender[] {
  return [contender, ...(contender.smaller ? sizesDownFrom(contender.smaller) : [])];
}

/** Returns why a contender is not worth starting, if it ran out of time or memory at a smaller size. */
export function outgrown({ smaller }: Contender): Fault | undefined {
  const kind = smaller?.fault?.kind;
  if (kind !== "time" && kind !== "memory") return undefined;
  return smaller?.isLeftOut ? smaller.fault : { kind, message: `left out: it ran out of ${kind} at a smaller size` };
}

/** Chooses where to look for kept results: one size of each variant, which is the largest at which it is quick. */
export function toProbe(members: readonly Contender[]): Contender[] {
  const chosen = new Map<Contender | undefined, Contender>();
  for (const contender of members.filter(isTimed)) {
    const variant = sizesDownFrom(contender).at(-1);
    if (!chosen.has(variant) || contender.rounds[0].first.ms < PROBED_CALL_MS) chosen.set(variant, contender);
  }
  return [...chosen.values()];
}
