import { caseName, hashOf, knownAnswer, partsFor, readRecords, type Session } from "@switchback/runner";
import { afterAll, describe, test } from "vitest";
import { climbDown } from "./climb.ts";
import { fuzzParser } from "./fuzz.ts";
import { storedInputs, unpastedExamples } from "./inputs.ts";
import { sessionFor } from "./locate.ts";
import { testSamples } from "./samples.ts";
import { reportSkippedVariants, skipVisibly } from "./skipped.ts";

interface Thoroughness {
  /** How many of the puzzle's `sample` inputs every rung must agree on. */
  samples?: number;
  /** Also feeds the parser damaged inputs, which it must read or refuse with a line, and never crash on. */
  fuzz?: boolean;
}

/**
 * The tests that every puzzle gets: each rung, on each input that it can afford, gives the known answer, agrees with
 * the others and passes the part's `check`. Call it with `import.meta.url`.
 */
export function conformance(testUrl: string, { samples = 60, fuzz = false }: Thoroughness = {}): void {
  describe("conformance", async () => {
    const session = await sessionFor(testUrl);
    afterAll(() => session.solver.close());
    await testStoredInputs(session);
    if (session.description.has.sample) testSamples(session, samples);
    if (fuzz) test("damaged inputs are read or refused with a line", () => fuzzParser(session));
  });
}

async function testStoredInputs(session: Session): Promise<void> {
  const records = readRecords(session.entry);
  const unseen = new Set(records);
  const cases = await storedInputs(session, records);
  const unpasted = unpastedExamples(session);
  for (const name of unpasted) skipVisibly(`${session.entry.name}'s ${name}`, "it is not pasted yet");
  if (cases.length + unpasted.length === 0) skipVisibly(session.entry.name, "it has no example or input yet");

  for (const item of cases) {
    const hash = hashOf(item, (await session.solver.run("parse", item.problem, { warm: true })).value ?? []);
    const record = records.find((each) => each.hash === hash);
    if (record) unseen.delete(record);
    for (const part of partsFor(item, session.description.parts)) {
      const expected = knownAnswer(item, part.part, record);
      // Every call has its own time limit, whose message says more than vitest's would.
      test(`${caseName(item)}, part ${part.part}`, { timeout: 0 }, async ({ skip, task }) => {
        const { agreed, skipped } = await climbDown(session, item, part, { expected });
        const ran = agreed.length;
        const where = `${caseName(item)}, part ${part.part}`;
        reportSkippedVariants(task, session, part, caseName(item), skipped);
        if (ran === 0) skip();
        if (ran === 1 && !expected) {
          process.stdout.write(`Skipped ${where}: no known answer and no other variant to compare its answer with\n`);
          skip();
        }
      });
    }
  }

  for (const { input } of unseen)
    skipVisibly(`the recorded answer for ${input}`, "that input is absent, or is another person's");
}
