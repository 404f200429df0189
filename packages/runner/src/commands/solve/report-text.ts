import { showAnswer } from "../../answers/answer.ts";
import { messageWithStack } from "../../execution/protocol.ts";
import { type Case, caseName } from "../../inputs/cases.ts";
import type { Verdict } from "../../inputs/judge.ts";
import type { Session } from "../../session.ts";
import { oneLine, paint, print, safeLines, warn, warnOfInput } from "../../terminal/output.ts";
import { showCounters } from "../../terminal/progress.ts";
import { showDuration } from "../../terminal/units.ts";
import { fullName } from "../../workspace/puzzles.ts";
import type { Listener } from "./batch.ts";
import type { Answered, PartResult } from "./solve-case.ts";

/** The report for people: a heading for each case, and a line for each part as soon as it is known. */
export function textReport({ entry, description }: Session): Listener {
  let current: Case | undefined;
  /** The line of an answer that was shown ahead of its solution. */
  let shownLine: string | undefined;

  function printHeading(item: Case): void {
    if (!current) print(`${paint("bold", oneLine(description.title))}  ${paint("dim", fullName(entry))}`);
    if (current !== item) {
      const { origin } = item.source;
      print(`\n${oneLine(caseName(item))}${origin ? paint("dim", `  (${origin})`) : ""}`);
    }
    current = item;
  }

  const nameOf = ({ part }: PartResult): string => (description.parts.length > 1 ? `Part ${part}` : "Answer");

  function printAnswer(answered: Answered): void {
    const line = `  ${nameOf(answered)}  ${answerText(answered)}`;
    if (line !== shownLine) print(line);
    shownLine = line;
  }

  return {
    refused: (_subject, message) => warnOfInput(message),
    answered(item, answered) {
      printHeading(item);
      printAnswer(answered);
    },
    part(item, result) {
      printHeading(item);
      const answered = result.fault ? result.answered : result;
      if (answered) printAnswer(answered);
      if (result.fault)
        warn(`  ${nameOf(result)}  ✗ ${answered ? "its solution failed: " : ""}${messageWithStack(result.fault)}`);
      else if (result.solved.explanation) print(indented(result.solved.explanation));
      shownLine = undefined;
    },
  };
}

export function showVerdict(verdict: Verdict): string {
  if (verdict.kind === "wrong") return paint("red", `✗ ${oneLine(verdict.reason)}`);
  if (verdict.kind === "unknown") return paint("dim", "? not recorded");
  if (verdict.kind === "recorded") return paint("green", "✓ recorded");
  return paint("green", verdict.isProved ? "✓" : "✓ as recorded");
}

function answerText({ solved, verdict, variant }: Answered): string {
  const { answer, parseMs, ms, stats, blockLetters } = solved;
  if (answer === undefined) return paint("dim", "not solved yet");
  const text = safeLines(showAnswer(answer));
  const isPicture = text.includes("\n");
  const details = paint("dim", oneLine([showDuration(parseMs + ms), variant, ...showCounters(stats)].join("  ")));
  const line = `${isPicture ? "(below)" : paint("bold", text)}  ${showVerdict(verdict)}  ${details}`;
  const picture = isPicture ? text : blockLetters;
  return picture ? `${line}\n${indented(picture)}` : line;
}

function indented(block: string): string {
  return safeLines(block)
    .replace(/^\n+|(?<!\n)\n+$/g, "")
    .replace(/^/gm, "    ");
}
