import { PARAM_FLAG, RESOURCE_FLAGS, type Values } from "../arguments.ts";

export const DEFAULT_BUDGET_SECONDS = 30;

export const STRESS_FLAGS = {
  part: { kind: "count", about: "Compare only this part." },
  variant: {
    kind: "texts",
    placeholder: "NAME",
    about: "Compare only these variants. The lowest rung is the reference.",
  },
  vs: {
    kind: "text",
    placeholder: "'COMMAND {}'",
    about: "An outside program is the reference; {} is the input file.",
  },
  against: { kind: "text", placeholder: "REVISION", about: "The default variant of a git revision is the reference." },
  ...PARAM_FLAG,
  seed: { kind: "integer", about: "The same seed gives the same samples (default: 1)." },
  budget: { kind: "seconds", about: `The most time to search and reduce (default: ${DEFAULT_BUDGET_SECONDS}).` },
  timeout: { kind: "seconds", about: "Give each call this long before it counts as too slow or endless." },
  json: { kind: "flag", about: "Print one line of JSON for each part." },
  ...RESOURCE_FLAGS,
} as const;

export type StressFlags = Values<typeof STRESS_FLAGS>;

export const STRESS_USAGE = `Usage: switchback stress <puzzle> [input…]   find a small input on which the variants disagree

Exit status: 0 all agreed, 1 a counterexample was found, 2 bad usage or nothing to compare, 3 no input could be decided.`;
