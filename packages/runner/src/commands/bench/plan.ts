// Turns a command line into a plan. Whatever can be refused without loading a puzzle is refused here, before any time
// is spent on measuring.
import { pick } from "es-toolkit";
import { hasBaseline, readBaseline, type SavedRow } from "../../benchmarks/baselines.ts";
import { type FileFormat, fileFormatFor } from "../../benchmarks/formats/file-formats.ts";
import type { MeasuringLimits } from "../../benchmarks/schedule.ts";
import { causeOf, Failure } from "../../failure.ts";
import { type Commit, checkOutRevision, findCommit, type Revision } from "../../revisions/check-out.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import type { CommandLine } from "../arguments.ts";
import { type BENCH_FLAGS, type BenchFlags, DEFAULT_BUDGET_SECONDS } from "./flags.ts";
import { chooseScope, type Scope } from "./scope.ts";

export interface BenchPlan {
  home: Home;
  /** Which puzzles or packages to measure. */
  scope: Scope;
  /** Which of their parts, variants and inputs to measure, and which outside programs to add. */
  selection: Pick<BenchFlags, "part" | "variant" | "examples" | "param" | "sizes" | "vs"> & { isDefaultsOnly: boolean };
  resources: Pick<BenchFlags, "budget" | "timeout" | "threads" | "memory">;
  against?: EarlierVersion;
  destinations: Destinations;
  /** Whether others are measured too. If so, a puzzle that has no input, or that the revision lacks, is no error. */
  isOneOfMany: boolean;
}

/** What `--against` names. Exactly one of `revision` and `baseline` is set. */
export interface EarlierVersion {
  name: string;
  revision?: Revision;
  baseline?: SavedRow[];
  /** The run fails if a row is clearly slower by more than this percentage. */
  failSlower?: number;
}

/** Where the results go. */
export interface Destinations {
  /** The form in which they are printed. A summary has one line for each table. */
  stdout: "tables" | "summary" | "json" | "nothing";
  /** Whether an input that the puzzle refuses also gets a line of JSON. */
  refusalsAsJson: boolean;
  file?: { path: string; format: FileFormat };
  baselineName?: string;
  readme: boolean;
  /** The folder in which a run over many puzzles collects their reports. */
  reportFolder?: string;
}

export function planBench(home: Home, line: CommandLine<typeof BENCH_FLAGS>): BenchPlan {
  const { flags } = line;
  const scope = chooseScope(home, line);
  return {
    home,
    scope,
    selection: {
      ...pick(flags, ["part", "variant", "examples", "param", "sizes", "vs"]),
      isDefaultsOnly: scope.kind === "group",
    },
    resources: pick(flags, ["budget", "timeout", "threads", "memory"]),
    destinations: planDestinations(home, scope, flags),
    against: planEarlierVersion(home, flags),
    isOneOfMany: flags.reportTo !== undefined,
  };
}

function planDestinations(
  home: Home,
  scope: Scope,
  { json, out, save, readme = false, reportTo }: BenchFlags,
): Destinations {
  if (readme) requireRepository(home, "--readme");
  // Reading the baseline that will be updated refuses a bad name or a damaged file now, rather than after measuring.
  if (save) readBaseline(home, save);
  const text = scope.kind === "everything" ? "summary" : "tables";
  return {
    stdout: json ? "json" : text,
    refusalsAsJson: !!json,
    file: out ? { path: out, format: fileFormatFor(out) } : undefined,
    baselineName: save,
    readme,
    reportFolder: reportTo,
  };
}

function planEarlierVersion(home: Home, { against: name, failSlower }: BenchFlags): EarlierVersion | undefined {
  if (!name) {
    if (failSlower !== undefined) throw new Failure("--fail-slower goes with --against.");
    return undefined;
  }
  if (hasBaseline(home, name)) return { name, failSlower, baseline: readBaseline(home, name) };
  let commit: Commit;
  try {
    commit = findCommit(home, name);
  } catch (error) {
    throw new Failure(`--against ${name}: no baseline was saved under that name, and ${causeOf(error)}`);
  }
  return { name, failSlower, revision: checkOutRevision(home, commit) };
}

export function measuringLimitsOf({ resources }: BenchPlan, memoryMib: number): MeasuringLimits {
  const { budget = DEFAULT_BUDGET_SECONDS, timeout } = resources;
  return { budgetMs: budget * 1000, timeoutMs: timeout && timeout * 1000, memoryMib };
}
