// A benchmark's results, as every format shows them.
import { cpus } from "node:os";
import type { Counters } from "@switchback/puzzle";
import * as v from "valibot";
import type { PlainAnswer } from "../answers/answer.ts";
import type { Fault } from "../execution/protocol.ts";
import type { Ratio, Timing } from "./statistics.ts";

export const machineSchema = v.object({ node: v.string(), cpu: v.string(), cores: v.number(), system: v.string() });
type Machine = v.InferOutput<typeof machineSchema>;

/** The figures of one row. The ratio compares its time with the fastest row's. */
export interface Measurement extends Timing, Ratio {
  coldMs: number;
  parseMs: number;
  samples: number;
  stats: Counters;
  peakBytes?: number;
  /** Ranks count from 1. Variants with no clear difference share a rank. */
  rank: number;
  /** Why it shares the rank of a faster row: it is the same within 2%, or the measurements could not tell. */
  tie?: "same" | "unclear";
  /** Whether other programs often kept it from a core. */
  busy: boolean;
}

/**
 * How a row differs from its earlier version, which is a git revision or a saved baseline. The ratio is today's time
 * divided by the earlier one. If one side ran out of time, only one end of the interval is known.
 */
export interface Change extends Partial<Ratio> {
  verdict: "faster" | "slower" | "no clear difference" | "not comparable";
  /** Says why the row is not comparable. A row that is new or has no time of its own needs no note. */
  note?: string;
}

/** The slope of a variant's log time against log size at the large end, with its 95% interval. */
export interface Growth {
  exponent: number;
  exponentLow: number;
  exponentHigh: number;
  /** Where the slope changes so much that the growth is no power. Only a bound is known if the time then ran out. */
  bend?: { size: number; before: number; after: number; isLowerBound?: boolean };
}

/** One variant is clearly faster at the size `from`, and the other at the size `to`. */
export interface Crossing {
  from: number;
  to: number;
  fasterBefore: string;
  fasterAfter: string;
}

/** A table's place in a sweep. */
export interface SweepPoint {
  /** What the tables of one sweep share, and those of the same part's other sweeps do not. */
  sweep: string;
  /** The name of the sweep's input, for people. */
  name: string;
  /** "size", or a parameter's name. */
  axis: string;
  size: number;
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
  /** Whether a sweep did not try this size. `error` says why. */
  isLeftOut?: boolean;
  /** In a sweep, the variant's growth, which is the same in its rows of all sizes. */
  growth?: Growth;
  note?: string;
  /** Whether this variant, today or at the revision of `--against`, keeps results between calls. */
  keepsResults?: boolean;
  /** The outcome of `--against`. JSON and CSV call this field `baseline`. */
  change?: Change;
}

/** The variants of one part on one input. */
export interface Table {
  /** The puzzle's or package's folder name. */
  puzzle: string;
  puzzleTitle?: string;
  input: string;
  id?: string | number;
  /** The input's name with its position, for people. */
  name: string;
  /** A short name for the input, which is the same whichever folder the command runs in. */
  key: string;
  hash: string;
  /** The parameters that the puzzle was given, as text. With `hash`, they say what work was done. */
  params?: string;
  isExample: boolean;
  part: number;
  /** Whether the puzzle has another part. */
  hasParts: boolean;
  /** Where its variants disagree, the command that finds a small input on which they do. */
  stressCommand?: string;
  point?: SweepPoint;
  /** In a sweep, the crossings that first show at this size. */
  crossings?: Crossing[];
  rows: Row[];
}

export interface Report {
  title: string;
  machine: Machine;
  tables: Table[];
  /** Whether it holds the defaults of many puzzles, which are shown as one table with a total. */
  isOverview?: boolean;
}

export function thisMachine(): Machine {
  const processors = cpus();
  const cpu = processors[0]?.model.trim() ?? "unknown CPU";
  return { node: process.version, cpu, cores: processors.length, system: `${process.platform} ${process.arch}` };
}

export function showMachine({ node, cpu, cores, system }: Machine): string {
  return `Node ${node}, ${cpu} (${cores} cores), ${system}`;
}

/** Returns a heading that tells a table from those of other puzzles. */
export function shortHeading({ puzzle, key, part, hasParts, isExample, point }: Table): string {
  const place = point ? ` at ${point.axis} ${point.size}` : "";
  return `${puzzle}${hasParts ? ` part ${part}` : ""}${isExample ? ` on ${key}` : ""}${place}`;
}

export function tableHeading({ name, part, hasParts, isExample }: Table): string {
  return `${hasParts ? `Part ${part} on ` : ""}${name}${isExample ? " (an example)" : ""}`;
}

/** Whether a row was wrong, threw or is disputed, as opposed to declining or reaching a limit. */
export function showsMistake({ error }: Row): boolean {
  return error !== undefined && ["wrong", "disputed", "thrown"].includes(error.kind);
}
