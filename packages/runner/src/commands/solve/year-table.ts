// The table that `solve` prints for a year or for `all`, and writes with `--out`.
import { stripVTControlCharacters } from "node:util";
import { sumBy } from "es-toolkit";
import { type PlainAnswer, showAnswer } from "../../answers/answer.ts";
import { csvTable, markdownTable } from "../../files/tables.ts";
import { caseName } from "../../inputs/cases.ts";
import type { Verdict } from "../../inputs/judge.ts";
import { oneLine, paint, safeLines } from "../../terminal/output.ts";
import { showDuration } from "../../terminal/units.ts";
import { fullName, type PuzzleEntry } from "../../workspace/puzzles.ts";
import type { Listener } from "./batch.ts";
import { showVerdict } from "./report-text.ts";

/** One part of one input, or a puzzle that could not be run. */
export interface Line extends Pick<PuzzleEntry, "year" | "day"> {
  puzzle: string;
  input?: string;
  part?: number;
  answer?: PlainAnswer;
  /** From text to answer. */
  ms?: number;
  verdict?: Verdict["kind"];
  /** Why it is wrong, or has no answer. */
  error?: string;
}

export const FORMATS: Record<string, (lines: Line[], skipped: number) => string | Promise<string>> = {
  ".json": (lines) => `${JSON.stringify(lines, null, 2)}\n`,
  ".csv": (lines) => csvTable(lines, ["puzzle", "year", "day", "input", "part", "answer", "ms", "verdict", "error"]),
  ".md": (lines, skipped) =>
    `${markdownTable(cellsOf(lines, skipped).map((row) => row.map(stripVTControlCharacters)))}\n`,
};

export function collector({ name: puzzle, year, day }: PuzzleEntry, lines: Line[]): Listener {
  return {
    refused: (_subject, error) => void lines.push({ puzzle, year, day, error }),
    part(item, result) {
      const input = item.source.origin === "example" || item.position ? caseName(item) : (item.source.origin ?? "");
      const about = { puzzle, year, day, input, part: result.part };
      if (result.fault) return void lines.push({ ...about, error: result.fault.message });
      const { solved, verdict } = result;
      const error = verdict.kind === "wrong" ? verdict.reason : undefined;
      const found = { answer: solved.answer, ms: solved.parseMs + solved.ms, verdict: verdict.kind, error };
      lines.push(solved.answer === undefined ? about : { ...about, ...found });
    },
  };
}

export function cellsOf(lines: readonly Line[], skipped: number): string[][] {
  const rows = lines.map((line) => {
    const name = fullName({ ...line, name: line.puzzle });
    return [name, ...(line.part ? [oneLine(line.input ?? ""), String(line.part)] : []), ...resultCells(line)];
  });
  const total = showDuration(sumBy(lines, ({ ms = 0 }) => ms));
  return [
    ["Puzzle", "Input", "Part", "Answer", "Time", ""],
    ...rows,
    ["Total", "", "", "", total, leftOut(lines, skipped)],
  ];
}

function resultCells({ answer, ms = 0, verdict: kind = "unknown", error }: Line): string[] {
  if (answer === undefined) return [error ? trouble(error) : paint("dim", "not solved yet")];
  const text = safeLines(showAnswer(answer));
  return [text.includes("\n") ? "(several lines)" : text, showDuration(ms), showVerdict({ kind, reason: error ?? "" })];
}

function trouble(message: string): string {
  return paint("red", `✗ ${safeLines(message).split("\n")[0]}`);
}

/** What has no time, and so is missing from the total. */
function leftOut(lines: readonly Line[], skipped: number): string {
  const untimed = lines.filter(({ ms }) => ms === undefined);
  const parts = untimed.filter(({ part }) => part !== undefined).length;
  const counted = (count: number, noun: string, why: string): string[] =>
    count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"} ${why}`];
  const omissions = [
    ...counted(parts, "part", "with no answer"),
    ...counted(untimed.length - parts, "input", "that could not be run"),
    ...counted(skipped, "puzzle", "with no input"),
  ];
  return omissions.length === 0 ? "" : `leaves out ${omissions.join(" and ")}`;
}
