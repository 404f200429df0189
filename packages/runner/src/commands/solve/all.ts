import { showAnswer } from "../../answers/answer.ts";
import { allowOnly, type CommandLine, type Values } from "../../arguments.ts";
import { Failure, Status, worstOf } from "../../failure.ts";
import { caseName } from "../../inputs/cases.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose.ts";
import { exampleSources } from "../../inputs/sources.ts";
import { loadKnowledge } from "../../judge.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { alignColumns } from "../../terminal/columns.ts";
import { oneLine, paint, print, printable, warn } from "../../terminal/output.ts";
import { showDuration } from "../../terminal/units.ts";
import type { Home } from "../../workspace/home.ts";
import { fullName, listPuzzles } from "../../workspace/puzzles.ts";
import { type Listener, solveBatch } from "./batch.ts";
import { SOLVE_FLAGS } from "./flags.ts";
import { jsonReport } from "./report-json.ts";
import { showVerdict } from "./report-text.ts";
import type { PartResult } from "./solve-case.ts";

const { part, examples, json, timeout, threads, memory, record, replace } = SOLVE_FLAGS;
const FLAGS = { part, examples, json, timeout, threads, memory, record, replace };

/** So that one endless puzzle cannot hold up the table. */
const DEFAULT_TIMEOUT_SECONDS = 60;

/** Solves every puzzle's default input with its default variants. */
export async function solveAll(home: Home, line: CommandLine<typeof SOLVE_FLAGS>): Promise<Status> {
  allowOnly(line, FLAGS);
  const { words, flags } = line;
  if (words.length > 1) throw new Failure("`solve all` takes no inputs.");
  const rows = [["Puzzle", "Input", "Part", "Answer", "Time", ""].map((heading) => paint("dim", heading))];
  const statuses: Status[] = [];

  for (const entry of listPuzzles(home)) {
    const report = flags.json ? jsonReport(entry) : tableRows(fullName(entry), rows);
    try {
      const opening = openSession(home, entry, { ...flags, muted: true });
      statuses.push(await withSession(opening, (session) => solveOne(session, flags, report)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      report.refused?.({ source: { label: "" } }, error.message);
      statuses.push(error.status);
    }
  }
  if (!flags.json) print(alignColumns(rows, [2, 4]).join("\n"));
  return worstOf(statuses);
}

async function solveOne(session: Session, flags: Values<typeof FLAGS>, report: Listener): Promise<Status> {
  const parts = session.description.parts.filter((each) => (flags.part ?? each.part) === each.part);
  const setup = {
    session,
    parts,
    flags: { timeout: DEFAULT_TIMEOUT_SECONDS, ...flags },
    extras: { solution: flags.json },
    knowledge: loadKnowledge(session.entry),
  };
  if (parts.length === 0) return Status.ok;
  if (flags.examples) return solveBatch(setup, exampleSources(session), {}, [report]);
  const fallback = session.description.defaultInput;
  if (hasDefaultInput(session, fallback))
    return solveBatch(setup, await chooseSources(session, { fallback }), {}, [report]);
  // A fresh clone has no private inputs, which is worth a remark but is no failure.
  warn(`Skipped ${session.entry.name}: it has no input.`);
  return Status.ok;
}

function tableRows(puzzle: string, rows: string[][]): Listener {
  return {
    refused: (_subject, message) => void rows.push([puzzle, trouble(message)]),
    part(item, result) {
      const input = item.source.origin === "example" || item.position ? caseName(item) : (item.source.origin ?? "");
      rows.push([puzzle, oneLine(input), String(result.part), ...resultCells(result)]);
    },
  };
}

function resultCells(result: PartResult): string[] {
  if (result.fault) return [trouble(result.fault.message)];
  const { answer, parseMs, ms } = result.solved;
  if (answer === undefined) return [paint("dim", "not solved yet")];
  const text = printable(showAnswer(answer));
  return [text.includes("\n") ? "(several lines)" : text, showDuration(parseMs + ms), showVerdict(result.verdict)];
}

function trouble(message: string): string {
  return paint("red", `✗ ${printable(message).split("\n")[0]}`);
}
