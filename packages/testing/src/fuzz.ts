import { type Random, seededRandom } from "@switchback/puzzle";
import { casesOf, type Session, sampleSource } from "@switchback/runner";
import { expect } from "vitest";
import { storedInputs } from "./inputs.ts";

const RUNS = 600;
const SAMPLES = 8;
const LARGEST_SEED_TEXT = 30_000;
const HANG_MS = 20_000;
const ODD_PIECES = [
  "\n",
  " ",
  "\t",
  "-1",
  "0",
  "99999999999",
  "1e9",
  "null",
  '"',
  "[",
  "{",
  "}",
  "(",
  ".",
  "#",
  "é",
  "😀",
];

/** Each damages a text between two places. */
const DAMAGES: ((text: string, from: number, to: number, random: Random) => string)[] = [
  (text, from) => text.slice(0, from),
  (text, from, to) => text.slice(0, from) + text.slice(to),
  (text, from, to) => text.slice(0, to) + text.slice(from),
  (text, from, to, random) => text.slice(0, from) + random.pick(ODD_PIECES) + text.slice(to),
  (text, from, _to, random) =>
    text.slice(0, from) + text.charAt(random.below(Math.max(1, text.length))) + text.slice(from + 1),
  (text, from, _to, random) => text.slice(0, from) + text.slice(from).replace(/\w+/, random.pick(ODD_PIECES)),
  (text, _from, _to, random) => random.shuffled(text.split("\n")).join("\n"),
];

/** Parses seeded damaged copies of a puzzle's shipped inputs and samples. */
export async function fuzzParser(session: Session): Promise<void> {
  const shipped = (await storedInputs(session, [])).filter(({ source }) => !source.label.startsWith("private/"));
  const texts = shipped.map(({ problem }) => problem.text).filter((text) => text.length <= LARGEST_SEED_TEXT);
  for (let seed = 1; seed <= SAMPLES && session.description.has.sample; seed++)
    texts.push((await sampleSource(session, seed)).text ?? "");

  const random = seededRandom(1);
  let refusals = 0;
  for (let run = 0; run < RUNS; run++) {
    const text = damaged(texts[run % texts.length], random);
    if (text.trim() === "") continue;
    for (const { problem } of await casesOf(session, { label: "fuzz", text }, {})) {
      const request = { ...problem, folder: session.entry.inputsFolder };
      // No answer is computed, so all the texts may share the module.
      const { fault } = await session.solver.run("parse", request, { warm: true, timeoutMs: HANG_MS });
      if (!fault) continue;
      refusals++;
      const isLocated = fault.kind === "oversize" || (fault.kind === "input" && /^[^\n]*?:\d+:/.test(fault.message));
      expect(isLocated, `${fault.message}\n${fault.stack ?? ""}\non this text:\n${text.slice(0, 2000)}\n`).toBe(true);
    }
  }
  expect(refusals, "damaged inputs that were refused").toBeGreaterThan(0);
}

function damaged(original: string, random: Random): string {
  let text = original;
  for (let count = random.between(1, 3); count > 0; count--) {
    const from = random.below(Math.max(1, text.length));
    text = random.pick(DAMAGES)(text, from, from + random.below(8), random);
  }
  return text;
}
