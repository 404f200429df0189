// A benchmark's results, as every format shows them.
import { cpus } from "node:os";
import type { Counters } from "@switchback/puzzle";
import * as v from "valibot";
import type { PlainAnswer } from "../answers/answer.ts";
import type { Fault } from "../execution/protocol.ts";
import { isClear, type Ratio, type Timing } from "./statistics.ts";

export const machineSchema = v.object({ node: v.string(), cpu: v.string(), cores: v.number(), system: v.string() });
type Machine = v.InferOutput<typeof machineSchema>;

/** Its ratio is to the fastest row. */
export interface Measurement extends Timing, Ratio {
  coldMs: number;
  parseMs: number;
  samples: number;
  stats: Counters;
  peakBytes?: number;
  /** From 1. Variants with no clear difference share a rank. */
  rank: number;
  /** Why it shares the rank of a faster row: it is the same within 2%, or the measurements could not tell. */
  tie?: "same" | "unclear";
  /** Whether other programs often kept it from a core. */
  busy: boolean;
}

/** Its ratio is today's time to the earlier one. If one side ran out of time, only one end of the interval is known. */
export interface Baseline extends Partial<Ratio> {
  verdict: "faster" | "slower" | "no clear difference" | "not comparable";
  /** Why it is not comparable, unless the row is new or has no time of its own. */
  note?: string;
}

export interface Row {
  variant: string;
  idea: string;
  isDefault: boolean;
  /** An outside program, whose time includes starting up and reading the file. */
  wholeProcess?: boolean;
  answer?: PlainAnswer;
  /** A row has a measurement, or an error, or neither for a part that is not written yet. */
  measurement?: Measurement;
  error?: Pick<Fault, "kind" | "message">;
  note?: string;
  baseline?: Baseline;
}

/** The variants of one part on one input. */
export interface Table {
  /** The puzzle's or package's folder name. */
  puzzle: string;
  input: string;
  id?: string | number;
  /** The input's name with its position, for people. */
  name: string;
  /** What stays the same about the input's name from any folder, to find its rows in a baseline. */
  key: string;
  hash: string;
  /** The parameters that the puzzle was given, as text. With `hash`, they say what work was done. */
  params?: string;
  isExample: boolean;
  part: number;
  /** Whether the puzzle has another part. */
  hasParts: boolean;
  rows: Row[];
}

export interface Report {
  title: string;
  machine: Machine;
  tables: Table[];
  /** Whether it holds the defaults of many puzzles, which are shown as one table with a total. */
  isOverview?: boolean;
}

export function baselineOf(ratio: Ratio): Baseline {
  return { verdict: isClear(ratio) ? (ratio.ratio < 1 ? "faster" : "slower") : "no clear difference", ...ratio };
}

export const OTHER_PARAMS = "the params have changed, so the work is not the same";

export function notComparable(note?: string): Baseline {
  return { verdict: "not comparable", note };
}

export function thisMachine(): Machine {
  const processors = cpus();
  const cpu = processors[0]?.model.trim() ?? "unknown CPU";
  return { node: process.version, cpu, cores: processors.length, system: `${process.platform} ${process.arch}` };
}

export function showMachine({ node, cpu, cores, system }: Machine): string {
  return `Node ${node}, ${cpu} (${cores} cores), ${system}`;
}

/** Tells a table from those of other puzzles. */
export function shortHeading({ puzzle, key, part, hasParts, isExample }: Table): string {
  return `${puzzle}${hasParts ? ` part ${part}` : ""}${isExample ? ` on ${key}` : ""}`;
}

export function tableHeading({ name, part, hasParts, isExample }: Table): string {
  return `${hasParts ? `Part ${part} on ` : ""}${name}${isExample ? " (an example)" : ""}`;
}
