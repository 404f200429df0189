import { PARAM_FLAG, RESOURCE_FLAGS, type Values } from "../arguments.ts";

export const DEFAULT_BUDGET_SECONDS = 50;

export const BENCH_FLAGS = {
  part: { kind: "count", about: "Measure only this part." },
  variant: { kind: "texts", placeholder: "NAME", about: "Measure only this variant; may be repeated." },
  examples: { kind: "flag", about: "Measure on the examples." },
  param: { ...PARAM_FLAG.param, about: "Set one of the puzzle's params, or measure along it: NAME=10,100,1000." },
  sizes: { kind: "counts", about: "Measure on the generator's input of each size, and show the growth." },
  json: { kind: "flag", about: "Print one line of JSON for each input, part and variant." },
  out: { kind: "file", about: "Write the results as .json, .csv, .md or an .svg chart." },
  budget: { kind: "seconds", about: `The most time to spend on one puzzle (default: ${DEFAULT_BUDGET_SECONDS}).` },
  timeout: { kind: "seconds", about: "Give each call this long, instead of a share of the budget." },
  ...RESOURCE_FLAGS,
  save: { kind: "text", placeholder: "NAME", about: "Keep the results as a baseline." },
  against: { kind: "text", placeholder: "NAME", about: "Compare with a git revision, such as HEAD, or a baseline." },
  failSlower: { kind: "percent", about: "With --against: fail if a row is clearly slower by more than this." },
  vs: { kind: "texts", placeholder: "'COMMAND {}'", about: "Add an outside program; {} is the input file." },
  readme: { kind: "flag", about: "Rewrite a puzzle's table in its README, or a year's in the root README." },
  reportTo: {
    kind: "file",
    placeholder: "FOLDER",
    about: "Run as one of many, and leave the report here for a summary.",
  },
} as const;

export type BenchFlags = Values<typeof BENCH_FLAGS>;

export const BENCH_USAGE = `Usage: switchback bench                     every puzzle and shared package, one at a time
       switchback bench <puzzle> [input…]   compare a puzzle's variants
       switchback bench <year> | all        time the defaults, in one table with a total

Exit status: 0 measured, 1 a variant was wrong or threw, or the answers disagree, 2 bad input or usage,
or --fail-slower could compare nothing, 3 no variant finished, 4 slower than --fail-slower allows.`;
