// An outside program as the reference of `stress`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../at-exit.ts";
import type { Solver } from "../comparing/solver.ts";
import { Failure } from "../failure.ts";
import { runProgram } from "./run-program.ts";
import { splitCommand } from "./split-command.ts";

interface WantedPart {
  part: number;
  partCount: number;
}

/** What programs print where they have no answer, as they often do for a text that is no valid input. */
const NO_ANSWER = /^(|nan|-?inf(inity)?|undefined)$/i;
const NO_SOLUTION = /^(none|null|nil|no solution)$/i;

export function programSolver(command: string, wanted: WantedPart): Solver {
  const words = splitCommand(command);
  const file = join(temporaryFolder(), "input.txt");
  return {
    name: command,
    async attempt({ text }, { timeoutMs }) {
      writeFileSync(file, `${text}\n`);
      const { value, fault } = await runProgram(words, file, timeoutMs);
      if (fault?.kind === "input") throw new Failure(`--vs: ${fault.message}.`);
      if (fault) return { variant: command, fault, ms: 0 };
      const answer = answerIn(value.output, wanted);
      const attempt = { variant: command, ms: value.ms };
      if (NO_ANSWER.test(answer)) return { ...attempt, fault: { kind: "thrown", message: "printed no answer" } };
      if (NO_SOLUTION.test(answer)) return { ...attempt, answer: null };
      return { ...attempt, answer: String(Number(answer)) === answer ? Number(answer) : answer };
    },
  };
}

/**
 * The piece of an output that holds one part's answer. A reduced input has tiny answers, which must not be found in the
 * label "Part 1" or in the other part's line.
 */
function answerIn(output: string, { part, partCount }: WantedPart): string {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== "");
  const label = /\bpart[ _]*(\d|one|two)\b\s*[:=]?/i;
  const names = part === 1 ? ["1", "one"] : ["2", "two"];
  const labelled = lines.filter((line) => names.includes(label.exec(line)?.[1].toLowerCase() ?? ""));
  const answers = labelled.map((line) => line.replace(label, "").trim()).filter(Boolean);
  if (answers.length > 0) return answers.join("\n");
  return (partCount === 2 && lines.length === 2 ? lines[part - 1] : lines.join("\n")).trim();
}
