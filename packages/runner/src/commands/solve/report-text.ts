import { showAnswer } from "../../answers/answer.ts";
import { messageWithStack } from "../../execution/protocol.ts";
import { type Case, caseName } from "../../inputs/cases.ts";
import type { Verdict } from "../../judge.ts";
import type { Session } from "../../session.ts";
import { oneLine, paint, print, printable, warn, warnOfInput } from "../../terminal/output.ts";
import { showCounters } from "../../terminal/progress.ts";
import { showDuration } from "../../terminal/units.ts";
import { fullName } from "../../workspace/puzzles.ts";
import type { Listener } from "./batch.ts";
import type { PartResult } from "./solve-case.ts";

/** The report for people: a heading for each case, and a line for each part as soon as it is known. */
export function textReport({ entry, description }: Session): Listener {
  let current: Case | undefined;
  return {
    refused: (_subject, message) => warnOfInput(message),
    part(item, result) {
      if (!current) print(`${paint("bold", oneLine(description.title))}  ${paint("dim", fullName(entry))}`);
      if (current !== item) {
        const { origin } = item.source;
        print(`\n${oneLine(caseName(item))}${origin ? paint("dim", `  (${origin})`) : ""}`);
      }
      current = item;
      printPart(description.parts.length > 1 ? `Part ${result.part}` : "Answer", result);
    },
  };
}

export function showVerdict(verdict: Verdict): string {
  if (verdict.kind === "wrong") return paint("red", `✗ ${oneLine(verdict.reason)}`);
  if (verdict.kind === "unknown") return paint("dim", "? not recorded");
  return paint("green", verdict.kind === "right" ? "✓" : "✓ recorded");
}

function printPart(name: string, result: PartResult): void {
  if (result.fault) {
    warn(`  ${name}  ✗ ${messageWithStack(result.fault)}`);
    return;
  }
  const { answer, parseMs, ms, stats, blockLetters, explanation } = result.solved;
  if (answer === undefined) {
    print(`  ${name}  ${paint("dim", "not solved yet")}`);
    return;
  }
  const text = printable(showAnswer(answer));
  const isPicture = text.includes("\n");
  const details = paint("dim", [showDuration(parseMs + ms), result.variant, ...showCounters(stats)].join("  "));
  print(`  ${name}  ${isPicture ? "(below)" : paint("bold", text)}  ${showVerdict(result.verdict)}  ${details}`);
  for (const block of [isPicture ? text : blockLetters, explanation]) {
    if (block)
      print(
        printable(block)
          .replace(/^\n+|\n+$/g, "")
          .replace(/^/gm, "    "),
      );
  }
}
