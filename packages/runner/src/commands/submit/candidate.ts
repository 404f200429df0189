// The answer to send, and reasons not to. A wrong one costs the user a wait, and the site cannot take it back.
import { existsSync } from "node:fs";
import { errorPageKind } from "@switchback/site";
import { type PartNumber, sameAnswer } from "../../answers/answer.ts";
import type { RecordedInput } from "../../answers/records.ts";
import { failureOf } from "../../execution/fault-status.ts";
import { Failure, Status } from "../../failure.ts";
import { displayPath } from "../../files/paths.ts";
import { type Case, casesOf } from "../../inputs/cases.ts";
import { isBlankFile } from "../../inputs/input-files.ts";
import { hashOf, judge, loadStoredAnswers, recordedInput, type StoredAnswers } from "../../inputs/judge.ts";
import { selectParts } from "../../inputs/parts.ts";
import { ownInputPath } from "../../inputs/personal-inputs.ts";
import type { Session } from "../../session.ts";
import { commandName } from "../../workspace/command-name.ts";
import type { PuzzleEntry } from "../../workspace/puzzles.ts";
import { solvePart } from "../solve/solve-case.ts";

/** An answer for the user's own input. */
export interface Candidate {
  item: Case;
  input: RecordedInput;
  part: PartNumber;
  answer: number | string;
}

/** What JavaScript makes of a missing or broken value, also inside a longer text such as "3,undefined". */
const ACCIDENT = /undefined|NaN|Infinity|\[object |\bnull\b|^-?\d(\.\d+)?e[+-]\d+$/;

/** Solves the user's own input afresh, unless the `answer` is given. */
export async function candidateFor(
  session: Session,
  flags: { part?: number; variant?: string; timeout?: number; answer?: string },
): Promise<Candidate> {
  const item = await ownCase(session);
  const stored = requireStoredAnswers(session.entry);
  const hash = hashOf(item, await session.ask("parse", item.problem));
  const accepted = stored.records.find((each) => each.hash === hash)?.accepted;

  const parts = selectParts(session, flags.part, flags.variant === undefined ? undefined : [flags.variant]);
  const description = parts.find(({ part }) => !accepted?.includes(part)) ?? parts[parts.length - 1];
  const { part } = description;
  const about = { item, input: recordedInput(session.entry, item, hash), part };
  if (flags.answer !== undefined) return { ...about, answer: flags.answer.trim() };

  const plan = { session, parts, stored, flags: { timeout: flags.timeout }, extrasFor: () => ({ check: true }) };
  const result = await solvePart(plan, item, description);
  if (result.fault) throw failureOf(result.fault, `Part ${part}`);
  const { answer } = result.solved;
  if (answer === undefined) throw new Failure(`Part ${part} is not solved yet, so there is nothing to send.`);
  if (answer === null) throw new Failure(`Part ${part} found no solution, so there is nothing to send.`, Status.wrong);
  return { ...about, answer: typeof answer === "string" && !answer.trim().includes("\n") ? answer.trim() : answer };
}

/** Where `solve` goes on without a store that it cannot read, `submit` stops. */
export function requireStoredAnswers(entry: PuzzleEntry): StoredAnswers {
  const stored = loadStoredAnswers(entry);
  if (stored.status !== Status.ok) throw new Failure("Nothing is sent while earlier replies cannot be read.");
  return stored;
}

/** The one file that is ever submitted, unless it plainly holds something other than the user's input. */
async function ownCase(session: Session): Promise<Case> {
  const { home, entry } = session;
  const path = ownInputPath(entry);
  const label = displayPath(path);
  if (!existsSync(path) || isBlankFile(path)) {
    const download = `${commandName(home, "download")} ${entry.name}`;
    throw new Failure(`${entry.name} has no input yet: run \`${download}\`, or paste yours into ${label}.`);
  }
  const [item, ...others] = await casesOf(session, { label, path, origin: "your input" }, {});
  const other = others.length > 0 ? "several inputs" : errorPageKind(item.problem.text);
  if (other) throw new Failure(`Not sent: ${label} holds ${other}, where your own input should be.`);
  return item;
}

/** Why a text cannot be the answer to any puzzle, if it cannot. */
export function whyImplausible(answer: string): string | undefined {
  if (answer === "") return "it is blank";
  if (answer.includes("\n"))
    return "it has several lines. If they show letters, type those in the browser, and then add --verdict right";
  if (/\p{C}/u.test(answer)) return "it holds an invisible character";
  return ACCIDENT.test(answer) ? "it looks like the text of a missing or broken value" : undefined;
}

export function isAccepted({ records }: StoredAnswers, { input, part, answer }: Candidate): boolean {
  const record = records.find(({ hash }) => hash === input.hash);
  return record?.accepted?.includes(part) === true && sameAnswer(answer, record[`part${part}`]);
}

export function objectionTo(stored: StoredAnswers, candidate: Candidate): string | undefined {
  const { item, input, part, answer } = candidate;
  const verdict = judge(stored, item, { hash: input.hash, part, answer });
  if (verdict.kind === "wrong") return verdict.reason;
  if (part === 2 && isAccepted(stored, { ...candidate, part: 1 })) return "it is the accepted answer to part 1";
  if (typeof answer === "number" && !Number.isInteger(answer)) return "it is not a whole number";
  return whyImplausible(String(answer));
}
