import { messageWithStack } from "../../execution/protocol.ts";
import { caseName } from "../../inputs/cases.ts";
import { oneLine, print, warn, warnOfInput } from "../../terminal/output.ts";
import type { PuzzleEntry } from "../../workspace/puzzles.ts";
import type { Listener, Subject } from "./batch.ts";
import type { PartResult } from "./solve-case.ts";

/** One line of JSON for each case. Whatever went wrong is also said on standard error. */
export function jsonReport(puzzle: PuzzleEntry): Listener {
  const heading = ({ source, id }: Subject): object => ({
    puzzle: puzzle.name,
    year: puzzle.year,
    input: source.label,
    id,
  });
  return {
    refused(subject, message) {
      warnOfInput(message);
      print(JSON.stringify({ ...heading(subject), error: { message } }));
    },
    part(item, result) {
      const trouble = troubleWith(result);
      if (trouble) warn(`${oneLine(caseName(item))} part ${result.part}: ${trouble}`);
    },
    finished(item, results) {
      const parseMs = results.find(({ solved }) => solved)?.solved?.parseMs ?? 0;
      print(withField({ ...heading(item), parseMs }, "parts", `[${results.map(partJson).join(",")}]`));
    },
  };
}

function troubleWith(result: PartResult): string | undefined {
  if (result.fault) return messageWithStack(result.fault);
  if (result.verdict.kind !== "wrong") return undefined;
  return `${result.variant} answered ${result.solved.answer}, but ${result.verdict.reason}`;
}

function partJson(result: PartResult): string {
  const { part, variant } = result;
  if (result.fault)
    return JSON.stringify({
      part,
      variant,
      answer: result.answered?.solved.answer,
      error: { message: result.fault.message },
    });
  const { answer, ms, stats, blockLetters, explanation, solutionJson } = result.solved;
  if (answer === undefined) return JSON.stringify({ part, variant, unsolved: true });
  const { kind: verdict, isProved: proved = false } = result.verdict;
  const fields = { part, variant, answer, ms, stats, verdict, proved, blockLetters, explanation };
  return solutionJson === undefined ? JSON.stringify(fields) : withField(fields, "solution", solutionJson);
}

/** An object as JSON, with one more field whose value is JSON already. */
function withField(fields: object, name: string, json: string): string {
  return `${JSON.stringify(fields).slice(0, -1)},"${name}":${json}}`;
}
