// The conformance test on the puzzle's small random inputs.
import { type Comparison, casesOf, type PartDescription, type Session, sampleSource } from "@switchback/runner";
import { test } from "vitest";
import { climbDown } from "./climb.ts";
import { reportSkippedVariants } from "./skipped.ts";

/** No further sample is begun after this long. */
const BUDGET_MS = 60_000;
/** A first rung that has run out of time this often, and more often than it has answered, is not waited for again. */
const MOST_TIME_OUTS = 3;

interface Tally {
  part: PartDescription;
  tried: number;
  /** The samples on which the first rung answered, and those on which it ran out of time. */
  answered: number;
  timeOuts: number;
  isUnsolved: boolean;
  skipped: Comparison["skipped"];
}

export function testSamples(session: Session, count: number): void {
  // Every call has its own time limit, and so has the whole test, so vitest's is not needed.
  test(`every rung agrees with the first on ${count} small random inputs`, { timeout: 0 }, async ({ skip, task }) => {
    const tallies = session.description.parts.map(
      (part): Tally => ({ part, tried: 0, answered: 0, timeOuts: 0, isUnsolved: false, skipped: [] }),
    );
    const deadline = performance.now() + BUDGET_MS;
    let seed = 1;
    for (; seed <= count && performance.now() < deadline && !tallies.some(isTooSlow); seed++) {
      for (const item of await casesOf(session, await sampleSource(session, seed), {}))
        for (const tally of tallies) addTo(tally, await climbDown(session, item, tally.part, { seed }));
    }
    if (seed <= count) process.stdout.write(`Skipped ${count - seed + 1} of ${count} samples: they take too long\n`);

    const written = tallies.filter(({ isUnsolved }) => !isUnsolved);
    for (const { part, skipped } of written) reportSkippedVariants(task, session, part, "some samples", skipped);
    for (const { part, tried, answered } of written) {
      if (answered > tried / 2) continue;
      const trouble = `Part ${part.part}'s first rung, "${part.variants[0].name}", solved only ${answered} of ${tried} samples`;
      throw new Error(
        `${trouble}. Make the samples smaller, or return { text, params } from \`sample\` to ask for less work.`,
      );
    }
    if (written.every(({ part }) => part.variants.length === 1)) skip("there is no second variant to compare");
  });
}

function addTo(tally: Tally, { agreed, skipped }: Comparison): void {
  const first = tally.part.variants[0].name;
  tally.tried++;
  tally.skipped.push(...skipped);
  tally.isUnsolved = skipped.some(({ variants, reason }) => variants.includes(first) && reason === "not solved yet");
  if (agreed.some(({ variant }) => variant === first)) tally.answered++;
  else if (skipped.some(({ reason }) => reason.startsWith("timed out"))) tally.timeOuts++;
}

function isTooSlow({ answered, timeOuts }: Tally): boolean {
  return timeOuts >= MOST_TIME_OUTS && timeOuts > answered;
}
