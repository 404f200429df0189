import { caseName, casesOf, hashOf, knownAnswer, partsFor, readRecords, type Session } from "@switchback/runner";
import { afterAll, describe, expect, test } from "vitest";
import { type Climb, climbDown } from "./climb.ts";
import { fuzzParser } from "./fuzz.ts";
import { samplesOf, storedInputs, unpastedExamples } from "./inputs.ts";
import { sessionFor } from "./locate.ts";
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
      test(`${caseName(item)}, part ${part.part}`, async ({ skip, task }) => {
        const { ran, skipped } = await climbDown(session, item, part, expected);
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

function testSamples(session: Session, count: number): void {
  test(`every rung agrees with the first on ${count} small random inputs`, async ({ skip, task }) => {
    const { parts } = session.description;
    const compared = parts.map(() => 0);
    const skipped = parts.map((): Climb["skipped"] => []);
    async function climb(text: string, index: number): Promise<void> {
      const reached: number[] = [];
      for (const item of await casesOf(session, { label: `sample ${index + 1}:\n${text}\n`, text }, {})) {
        for (const [at, part] of parts.entries()) {
          const result = await climbDown(session, item, part, undefined, { isSmall: true });
          if (result.reachedFirst) reached.push(at);
          skipped[at].push(...result.skipped);
        }
      }
      for (const at of reached) compared[at]++;
    }

    for (const [index, text] of (await samplesOf(session, count)).entries()) await climb(text, index);
    for (const [at, part] of parts.entries()) reportSkippedVariants(task, session, part, "some samples", skipped[at]);
    expect(Math.min(...compared), "samples that the first rung could solve").toBeGreaterThan(count / 2);
    if (parts.every(({ variants }) => variants.length === 1)) skip("there is no second variant to compare");
  });
}
