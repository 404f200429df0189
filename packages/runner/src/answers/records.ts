// Recorded answers, in inputs/<puzzle>/answers.json.
import { join } from "node:path";
import * as v from "valibot";
import { type Format, readStore, updateStore } from "../files/store.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";
import { type PartNumber, type PlainAnswer, sameAnswer } from "./answer.ts";

const answerSchema = v.optional(v.union([v.number(), v.string(), v.null()]));

const recordSchema = v.looseObject({
  /** Identifies the input by its content, so that another person's input is unknown rather than wrong. */
  hash: v.string(),
  /** Where the tests find the input again: its path within the puzzle's inputs, or just a name for one outside. */
  input: v.string(),
  id: v.optional(v.union([v.string(), v.number()])),
  options: v.optional(v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]))),
  /** The settings of `--param` under which the answers were found. */
  params: v.optional(v.record(v.string(), v.string())),
  part1: answerSchema,
  part2: answerSchema,
  /** The parts whose answers the site has accepted. */
  accepted: v.optional(v.array(v.number())),
});

export type AnswerRecord = v.InferOutput<typeof recordSchema>;
export type RecordedInput = Pick<AnswerRecord, "hash" | "input" | "id" | "options" | "params">;

const FORMAT: Format<{ answers: AnswerRecord[] }> = {
  version: 1,
  schema: v.looseObject({ answers: v.array(recordSchema) }),
  empty: () => ({ answers: [] }),
};

export const RECORDS_FILE = "answers.json";

export function readRecords(puzzle: PuzzleEntry): AnswerRecord[] {
  const folders = [...new Set([puzzle.userInputsFolder, puzzle.inputsFolder])];
  return folders.flatMap((folder) => readStore(join(folder, RECORDS_FILE), FORMAT).answers);
}

/** Stores an answer. Unless `replace` is set, a different one that is already there stays, and is returned. */
export async function recordAnswer(
  puzzle: PuzzleEntry,
  entry: { input: RecordedInput; part: PartNumber; answer: PlainAnswer; replace: boolean; isAccepted?: boolean },
): Promise<PlainAnswer | undefined> {
  let conflicting: PlainAnswer | undefined;
  await updateStore(join(puzzle.userInputsFolder, RECORDS_FILE), FORMAT, ({ answers }) => {
    let record = answers.find(({ hash }) => hash === entry.input.hash);
    if (!record) {
      record = { ...entry.input };
      answers.push(record);
    }
    const known = record[`part${entry.part}`];
    const isSame = sameAnswer(known, entry.answer);
    if (known !== undefined && !isSame && !entry.replace) {
      conflicting = known;
      return;
    }
    record[`part${entry.part}`] = entry.answer;
    const accepted = new Set(record.accepted);
    if (entry.isAccepted) accepted.add(entry.part);
    else if (!isSame) accepted.delete(entry.part);
    record.accepted = accepted.size > 0 ? [...accepted].sort() : undefined;
  });
  return conflicting;
}
