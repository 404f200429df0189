import { createHash } from "node:crypto";
import { basename } from "node:path";
import { type PartNumber, type PlainAnswer, sameAnswer, showAnswer } from "../answers/answer.ts";
import { type Guess, readGuesses, ruledOut } from "../answers/guesses.ts";
import { type AnswerRecord, type RecordedInput, readRecords } from "../answers/records.ts";
import { reported, Status } from "../failure.ts";
import { pathWithin } from "../files/paths.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";
import type { Case } from "./cases.ts";
import { paramSettings } from "./params.ts";

/** What the stores say about a puzzle's answers. */
export interface StoredAnswers {
  records: AnswerRecord[];
  guesses: Guess[];
  /** Not `ok` when a store could not be read or written. */
  status: Status;
}

export type Verdict = ({ kind: "right" | "unknown" | "recorded" } | { kind: "wrong"; reason: string }) & {
  /**
   * Whether an example or the site stands behind the verdict. A record that the site never accepted only says what the
   * solver answered earlier, so it can show that an answer changed, but not which of the two is right.
   */
  isProved?: boolean;
};

/** An answer that a part is held to. */
export interface KnownAnswer {
  answer: PlainAnswer;
  isProved: boolean;
  /** What to say of any other answer. */
  objection: string;
}

/** A store that cannot be read is reported, and does not stop the solving. */
export function loadStoredAnswers(puzzle: PuzzleEntry): StoredAnswers {
  let status: Status = Status.ok;
  function tolerantly<Item>(read: (puzzle: PuzzleEntry) => Item[]): Item[] {
    try {
      return read(puzzle);
    } catch (error) {
      status = reported(error);
      return [];
    }
  }
  return { records: tolerantly(readRecords), guesses: tolerantly(readGuesses), status };
}

/** Covers whatever can change an answer: the text, the other files that it refers to, options and parameters. */
export function hashOf({ problem, valueOptions, example }: Case, companions: readonly string[]): string {
  const options = Object.entries(valueOptions).map(([name, value]) => `${name}=${value}`);
  const pieces = [problem.text, ...companions, ...options.sort(), ...(example?.params ? [example.params] : [])];
  pieces.push(...paramSettings(problem.params).map((setting) => `--param ${setting}`));
  return createHash("sha256").update(pieces.join("\0")).digest("hex");
}

export function recordedInput(puzzle: PuzzleEntry, item: Case, hash: string): RecordedInput {
  const { path, label } = item.source;
  const input = (path && pathWithin(puzzle.userInputsFolder, path)) ?? basename(label);
  return {
    input,
    id: item.id,
    options: Object.keys(item.valueOptions).length > 0 ? item.valueOptions : undefined,
    params: item.problem.params,
    hash,
  };
}

export function judge(
  stored: StoredAnswers,
  item: Case,
  found: { hash: string; part: PartNumber; answer: PlainAnswer },
): Verdict {
  const { hash, part, answer } = found;
  const record = stored.records.find((each) => each.hash === hash);
  const refusal = ruledOut(stored.guesses, { hash, part, answer: String(answer) });
  // A refusal by the site counts for more than a record, unless the site has since accepted an answer to this part.
  if (refusal && !record?.accepted?.includes(part)) return { kind: "wrong", reason: refusal, isProved: true };
  const known = knownAnswer(item, part, record);
  if (!known) return { kind: "unknown" };
  const { isProved, objection: reason } = known;
  return sameAnswer(answer, known.answer) ? { kind: "right", isProved } : { kind: "wrong", reason, isProved };
}

/** The answer that a part is held to: the example's own, else the recorded one. */
export function knownAnswer(item: Case, part: PartNumber, record: AnswerRecord | undefined): KnownAnswer | undefined {
  // An example's answers are for the puzzle as it stands, without options or other parameters.
  const isAsDeclared = Object.keys(item.problem.options).length === 0 && !item.problem.params;
  const declared = isAsDeclared ? item.example?.answers[part] : undefined;
  if (declared !== undefined)
    return { answer: declared, isProved: true, objection: `the example's answer is ${showAnswer(declared)}` };
  const recorded = record?.[`part${part}`];
  if (recorded === undefined) return undefined;
  const isProved = record?.accepted?.includes(part) ?? false;
  const shown = showAnswer(recorded);
  const objection = isProved ? `the site accepted ${shown}` : `the answer changed: ${shown} was recorded`;
  return { answer: recorded, isProved, objection };
}
