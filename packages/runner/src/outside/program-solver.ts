// An outside program as the reference of `stress`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../at-exit.ts";
import type { Solver } from "../comparing/solver.ts";
import { Failure } from "../failure.ts";
import { linesForPart } from "./read-output.ts";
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

/** A reduced input has tiny answers, which often coincide. So two lines without labels are read as one for each part. */
function answerIn(output: string, { part, partCount }: WantedPart): string {
  const { labelled, unlabelled } = linesForPart(output, part);
  if (labelled.length > 0) return labelled.join("\n");
  return partCount === 2 && unlabelled.length === 2 ? unlabelled[part - 1] : unlabelled.join("\n");
}
