import { extname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { sumBy } from "es-toolkit";
import { type PlainAnswer, showAnswer } from "../../answers/answer.ts";
import { Failure, Status, worstOf } from "../../failure.ts";
import { checkOutput, writeAndTell } from "../../files/gate.ts";
import { csvTable, markdownTable } from "../../files/tables.ts";
import { caseName } from "../../inputs/cases.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose-sources.ts";
import { loadStoredAnswers, type Verdict } from "../../inputs/judge.ts";
import { exampleSources } from "../../inputs/named-sources.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { alignColumns } from "../../terminal/columns.ts";
import { oneLine, paint, print, safeLines, warn } from "../../terminal/output.ts";
import { showDuration } from "../../terminal/units.ts";
import type { Home } from "../../workspace/home.ts";
import { fullName, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { allowOnly, type CommandLine, type Values } from "../arguments.ts";
import type { Group } from "../target.ts";
import { type Listener, solveBatch } from "./batch.ts";
import { SOLVE_FLAGS } from "./flags.ts";
import { jsonReport } from "./report-json.ts";
import { showVerdict } from "./report-text.ts";

const { part, examples, json, out, timeout, threads, memory, record, replace } = SOLVE_FLAGS;
const FLAGS = { part, examples, json, out, timeout, threads, memory, record, replace };

/** So that one endless puzzle cannot hold up the table. */
const DEFAULT_TIMEOUT_SECONDS = 60;

/** One part of one input, or a puzzle that could not be run. */
interface Line extends Pick<PuzzleEntry, "year" | "day"> {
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

const FORMATS: Record<string, (lines: Line[], skipped: number) => string | Promise<string>> = {
  ".json": (lines) => `${JSON.stringify(lines, null, 2)}\n`,
  ".csv": (lines) => csvTable(lines, ["puzzle", "year", "day", "input", "part", "answer", "ms", "verdict", "error"]),
  ".md": (lines, skipped) =>
    `${markdownTable(cellsOf(lines, skipped).map((row) => row.map(stripVTControlCharacters)))}\n`,
};

/** Solves the default input of each puzzle with its default variants. */
export async function solveAll(home: Home, group: Group, line: CommandLine<typeof SOLVE_FLAGS>): Promise<Status> {
  allowOnly(line, FLAGS);
  const { flags } = line;
  const format = FORMATS[extname(flags.out ?? "").toLowerCase()];
  if (flags.out && !format)
    throw new Failure(`For many puzzles, --out takes a file that ends in ${Object.keys(FORMATS).join(", ")}.`);
  if (flags.out) checkOutput(flags.out);
  const lines: Line[] = [];
  let skipped = 0;
  const statuses: Status[] = [];

  for (const entry of group.entries) {
    const listeners = [collector(entry, lines), ...(flags.json ? [jsonReport(entry)] : [])];
    try {
      const opening = openSession(home, entry, { ...flags, muted: true });
      const status = await withSession(opening, (session) => solveOne(session, flags, listeners));
      if (status === "skipped") skipped++;
      else statuses.push(status);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      for (const listener of listeners) listener.refused?.({ source: { label: "" } }, error.message);
      statuses.push(error.status);
    }
  }
  const [heading, ...rows] = alignColumns(cellsOf(lines, skipped), [2, 4]);
  if (!flags.json) print([paint("dim", heading), ...rows].join("\n"));
  if (flags.out) writeAndTell(flags.out, await format(lines, skipped));
  return worstOf(statuses);
}

async function solveOne(
  session: Session,
  flags: Values<typeof FLAGS>,
  listeners: Listener[],
): Promise<Status | "skipped"> {
  const parts = session.description.parts.filter((each) => (flags.part ?? each.part) === each.part);
  const run = {
    session,
    parts,
    flags: { timeout: DEFAULT_TIMEOUT_SECONDS, ...flags },
    extrasFor: () => ({ solution: flags.json }),
    stored: loadStoredAnswers(session.entry),
  };
  if (parts.length === 0) return Status.ok;
  if (flags.examples) return solveBatch(run, exampleSources(session), {}, listeners);
  if (hasDefaultInput(session)) return solveBatch(run, await chooseSources(session), {}, listeners);
  // A fresh clone has no private inputs, which is worth a remark but is no failure.
  warn(`Skipped ${session.entry.name}: it has no input.`);
  return "skipped";
}

function collector({ name: puzzle, year, day }: PuzzleEntry, lines: Line[]): Listener {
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

function cellsOf(lines: readonly Line[], skipped: number): string[][] {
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

function resultCells({ answer, ms = 0, verdict: kind = "unknown", error }: Line): string[] {
  if (answer === undefined) return [error ? trouble(error) : paint("dim", "not solved yet")];
  const text = safeLines(showAnswer(answer));
  return [text.includes("\n") ? "(several lines)" : text, showDuration(ms), showVerdict({ kind, reason: error ?? "" })];
}

function trouble(message: string): string {
  return paint("red", `✗ ${safeLines(message).split("\n")[0]}`);
}
