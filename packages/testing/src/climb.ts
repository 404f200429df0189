// Holds a part's rungs to each other on one input, from the default down, within what a test can afford.
import {
  type Case,
  type Comparison,
  caseName,
  compareSolvers,
  type Entrant,
  type Excuse,
  expecting,
  type KnownAnswer,
  type PartDescription,
  type Session,
  stressCommand,
  variantSolver,
} from "@switchback/runner";

/**
 * A rung is skipped by the states that it reports, so that a busy machine tests as much as an idle one. The time limits
 * only end a rung that reports none.
 */
const LIMITS = {
  required: { timeoutMs: 100_000 },
  unconfirmed: { timeoutMs: 10_000 },
  defaultOnSample: { timeoutMs: 20_000 },
  lowerRungOnSample: { mostStates: 20_000_000, timeoutMs: 5000 },
  lowerRung: process.env.SWITCHBACK_SLOW ? { timeoutMs: 60_000 } : { mostStates: 200_000, timeoutMs: 10_000 },
};

const GIVING_UP: Excuse[] = ["declined", "time", "memory", "size", "unsolved"];

interface WhatIsKnown {
  expected?: KnownAnswer;
  /** Set for a sample, which the default must be able to solve. */
  seed?: number;
}

/** Throws at the first rung that is wrong. Its message ends with the `stress` command that looks into the mistake. */
export async function climbDown(
  session: Session,
  item: Case,
  { part, variants }: PartDescription,
  { expected, seed }: WhatIsKnown,
): Promise<Comparison> {
  const isSample = seed !== undefined;
  const entrants = variants.toReversed().map(({ name }, depth): Entrant => {
    const solver = variantSolver(session, part, name);
    if (depth > 0)
      return { solver, limits: isSample ? LIMITS.lowerRungOnSample : LIMITS.lowerRung, excused: GIVING_UP };
    if (isSample) return { solver, limits: LIMITS.defaultOnSample, excused: ["unsolved"] };
    return expected
      ? { solver, limits: LIMITS.required, excused: [] }
      : { solver, limits: LIMITS.unconfirmed, excused: GIVING_UP };
  });
  const comparison = await compareSolvers(
    item.problem,
    entrants,
    expected && expecting(expected.answer, expected.objection),
  );
  if (!comparison.mistake) return comparison;

  const { attempt, description, against = comparison.agreed[0] } = comparison.mistake;
  const lines = [`${caseName(item)}, part ${part}, variant "${attempt.variant}": ${description}`, attempt.fault?.stack];
  if (variants.length > 1) {
    const pair = against && [attempt.variant, against.variant];
    const command = stressCommand(session, { part, variants: pair, ...(isSample ? { seed } : { item }) });
    lines.push(`To find a small input that shows it, run: ${command}`);
  }
  // The stack would only show this file, and bury the message.
  throw Object.assign(new Error(lines.filter(Boolean).join("\n")), { stack: "" });
}
