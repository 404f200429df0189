import type { Case } from "../inputs/cases.ts";
import { fileOfCase } from "../outside/case-file.ts";
import { linesForPart } from "../outside/read-output.ts";
import { runProgram } from "../outside/run-program.ts";
import { splitCommand } from "../outside/split-command.ts";
import type { Contender } from "./contender.ts";

/** Makes a contender of a `--vs` command. Each turn runs it once, and what it prints for the part is its answer. */
export function programContender(command: string, item: Case, part: number): Contender {
  const words = splitCommand(command);
  const file = fileOfCase(item);
  return {
    row: {
      variant: command,
      idea: "An outside program, timed as a whole process.",
      isDefault: false,
      wholeProcess: true,
    },
    label: command,
    rounds: [],
    start: () => ({
      async turn(_sliceMs, { timeoutMs = Infinity }) {
        const { value, fault } = await runProgram(words, file, timeoutMs);
        if (fault) return { fault };
        const { output, ms } = value;
        const { labelled, unlabelled } = linesForPart(output, part);
        const answer = [...labelled, ...unlabelled].join("\n");
        return { value: { answer, stats: {}, calls: 1, ms, parseMs: 0, wallMs: ms, waitedMs: 0 } };
      },
      close: () => Promise.resolve(),
    }),
    judge: () => ({ kind: "unknown" }),
  };
}
