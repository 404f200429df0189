import type { Case } from "../inputs/cases.ts";
import { fileOfCase } from "../outside/case-file.ts";
import { runProgram } from "../outside/run-program.ts";
import { splitCommand } from "../outside/split-command.ts";
import type { Contender } from "./contender.ts";

/** Makes a contender of a `--vs` command. Each turn runs the program once, and its whole output stands as its answer. */
export function programContender(command: string, item: Case): Contender {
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
        return { value: { answer: output, stats: {}, calls: 1, ms, parseMs: 0, wallMs: ms, waitedMs: 0 } };
      },
      close: () => Promise.resolve(),
    }),
    judge: () => ({ kind: "unknown" }),
  };
}
