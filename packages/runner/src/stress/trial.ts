// One input put to a lineup. The reference goes first, since without its answer nothing can be decided.
import { compareSolvers, type Entrant, type Excuse, withoutAdvice } from "../comparing/compare.ts";
import type { Attempt } from "../comparing/solver.ts";
import type { Problem } from "../execution/jobs.ts";
import { expectationOf, type Lineup } from "./lineup.ts";

/** An input on which a variant went wrong. */
export interface Finding {
  problem: Problem;
  reference: Attempt;
  failed: Attempt;
}

export type TrialResult =
  | { kind: "agreed"; reference: Attempt; agreed: Attempt[] }
  | { kind: "undecided"; reason: string; isUnsolved?: boolean }
  | ({ kind: "finding" } & Finding);

export interface TrialLimits {
  referenceMs: number;
  /** A variant counts as endless after this long, or after many times the reference's time if that is longer. */
  leastOtherMs: number;
}

const ENDLESS_FACTOR = 20;
const ALWAYS_EXCUSED: Excuse[] = ["declined", "size", "unsolved"];

export async function runTrial(lineup: Lineup, problem: Problem, limits: TrialLimits): Promise<TrialResult> {
  const reference = await lineup.reference.attempt(problem, { timeoutMs: limits.referenceMs });
  const { variant, answer, fault } = reference;
  if (answer === undefined) {
    const reason = `"${variant}" ${fault ? `gave no answer: ${withoutAdvice(fault.message)}` : "is not solved yet"}`;
    return { kind: "undecided", reason, isUnsolved: !fault };
  }

  const timeoutMs = Math.max(limits.leastOtherMs, ENDLESS_FACTOR * reference.ms);
  const entrants = lineup.others.map((solver, depth): Entrant => {
    // Every rung should keep up with the lowest. But only the default need keep up with a program or an earlier default.
    const mayBeSlow = lineup.kind !== "variant" && depth > 0;
    return {
      solver,
      limits: { timeoutMs },
      excused: mayBeSlow ? [...ALWAYS_EXCUSED, "time", "memory"] : ALWAYS_EXCUSED,
    };
  });
  const { agreed, skipped, mistake } = await compareSolvers(
    problem,
    entrants,
    expectationOf(lineup, reference, answer),
  );
  if (mistake) return { kind: "finding", problem, reference, failed: mistake.attempt };
  if (agreed.length > 0) return { kind: "agreed", reference, agreed };
  const reason = skipped.map((each) => `"${each.variants.join('", "')}" gave no answer (${each.reason})`).join(", ");
  return { kind: "undecided", reason, isUnsolved: skipped.every((each) => each.reason === "not solved yet") };
}

/** The lineup with only the variant that failed. */
export function narrowedTo(lineup: Lineup, { failed }: Finding): Lineup {
  return { ...lineup, others: lineup.others.filter(({ name }) => name === failed.variant) };
}

/**
 * Whether two findings look like one mistake. A reduced input must not trade a wrong number for a crash, or one crash for
 * another, since the second is usually the fault of an input that is no longer valid.
 */
export function failsAlike(one: Finding, other: Finding): boolean {
  return symptomOf(one) === symptomOf(other);
}

function symptomOf({ reference, failed }: Finding): string {
  const kindOf = ({ answer }: Attempt): string =>
    answer === null ? "none" : /^-?\d+$/.test(String(answer)) ? "integer" : "other";
  const { fault } = failed;
  if (!fault) return `${kindOf(reference)} against ${kindOf(failed)}`;
  if (fault.kind === "time" || fault.kind === "memory") return `${kindOf(reference)} against an endless loop`;
  // A message quotes the input's values, so an exception is known by its place, and a failed check by its first words.
  const [place] = fault.stack?.split("\n") ?? [];
  const words = fault.message
    .replace(/^.*?:\d+(:\d+)?:|[^a-z ]/gi, "")
    .split(/ +/)
    .slice(0, 12);
  return `${kindOf(reference)} against ${fault.kind} ${place || words.join(" ")}`;
}
