import { PARAM_FLAG, RESOURCE_FLAGS, type Values } from "../arguments.ts";

export const SOLVE_FLAGS = {
  part: { kind: "count", about: "Solve only this part." },
  variant: { kind: "text", placeholder: "NAME", about: "Use this variant instead of the default." },
  examples: { kind: "flag", about: "Solve the examples only." },
  ...PARAM_FLAG,
  json: { kind: "flag", about: "Print one line of JSON for each input." },
  timeout: { kind: "seconds", about: "Stop any solve that takes longer." },
  ...RESOURCE_FLAGS,
  show: { kind: "flag", about: "Draw the solution in the terminal." },
  out: { kind: "file", about: "Write the solution as .svg, .html or one of the puzzle's own formats." },
  graph: { kind: "flag", about: "With --out FILE.svg: draw the puzzle's DOT graph instead of its map." },
  watch: { kind: "flag", about: "Solve again on every save, examples first." },
  record: { kind: "flag", about: "Store the answers, for later runs and the tests to be held to." },
  replace: { kind: "flag", about: "With --record: replace a recorded answer that differs." },
  profile: { kind: "flag", about: "Show the costliest functions and lines, and write a CPU profile into this folder." },
  inspect: { kind: "flag", about: "Wait for a debugger, and run the TypeScript source with no time limit." },
} as const;

export type SolveFlags = Values<typeof SOLVE_FLAGS>;

export const SOLVE_USAGE = `Usage: switchback solve                     list the puzzles, their variants and their inputs
       switchback solve <puzzle> [input…]   solve files, folders, named inputs, or - for standard input
       switchback solve <year> | all        check a year's puzzles, or all, in one table with a total

Exit status: 0 solved, 1 wrong answer or a solver threw, 2 bad input or usage, 3 a limit was hit.`;
