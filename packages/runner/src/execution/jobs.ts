// Everything that the command line can ask of a puzzle's code. Requests and results must survive JSON.
import type { RecordedFrame } from "@switchback/pictures";
import type { Counters, Option, Picture, Position, Text } from "@switchback/puzzle";
import type { PartNumber, PlainAnswer } from "../answers/answer.ts";
import type { ParamKind, ParamTexts } from "./param-texts.ts";

interface Jobs {
  describe(request: null): Description;
  split(text: string): readonly Position[];
  isInline(argument: string): boolean;
  generate(request: { seed: number; size?: number; options: OptionValues }): string;
  sample(seed: number): { text: string; params?: ParamTexts };
  /** Parses only, and returns the texts of the other files that it read. */
  parse(problem: Problem): string[];
  solve(request: CallRequest & { extras: ExtraOutputs }): Solved;
  turn(request: { sliceMs: number; workload?: Workload }): Turn;
  countBlocks(workload: Workload): { counts: number[]; mayKeepResults: boolean };
  timeAfterReload(workload: Workload): { firstMs: number; secondMs: number };
  describeBenchmark(request: null): {
    title: string;
    sizes?: number[];
    contenders: { name: string; idea: string; answer?: number }[];
  };
}

export type JobKind = keyof Jobs;
export type JobRequest<Kind extends JobKind> = Parameters<Jobs[Kind]>[0];
export type JobValue<Kind extends JobKind> = ReturnType<Jobs[Kind]>;

export type OptionValues = Record<string, boolean | number | string>;

/** One input, as a solver thread needs it. */
export interface Problem extends Text {
  /** The input's name in messages. */
  label: string;
  /** Where the files that it refers to are looked for. */
  folder: string;
  options: OptionValues;
  /** The index of the example whose parameters apply. */
  example?: number;
  /** From `--param` or from a sample. They are laid over all the others. */
  params?: ParamTexts;
}

export interface CallRequest {
  problem: Problem;
  part: PartNumber;
  variant: string;
  /** Stops a solver that reports more states than this. */
  mostStates?: number;
}

/** What to make besides the answer. None of it is timed. */
export interface ExtraOutputs {
  solution?: boolean;
  picture?: boolean;
  /** The extension of one of the part's own formats. */
  file?: string;
  /** Records the calls of `showGrid`, unless the part has a `draw`. */
  frames?: boolean;
  profile?: boolean;
  /** Holds the solution to the part's `check` even where the solver gave an `explanation` to avoid building it. */
  check?: boolean;
}

/** A call of `showGrid` or of `showGraph`. */
export type Shown = { frame: RecordedFrame } | { dot: string };

export interface Solved {
  /** Absent for a part that is not written yet. */
  answer?: PlainAnswer;
  /** The picture that the answer was read from. */
  blockLetters?: string;
  parseMs: number;
  ms: number;
  stats: Counters;
  companions: string[];
  companionNames: string[];
  /** Already serialised, as it can be large and is only passed on. */
  solutionJson?: string;
  explanation?: string;
  picture?: Picture;
  file?: string;
}

/** Where one solve spent its time. */
export interface CpuProfile {
  /** The text of a .cpuprofile file. */
  json: string;
  /** The samples of each node of the call tree by source line, counted from 1. An inlined line may be in any file. */
  lines: { node: number; path: string; line: number; ticks: number }[];
}

/** What a benchmark calls: a puzzle's variant, or an entry of a shared package's benchmark. */
export type Workload = CallRequest | { contender: number; size?: number };

/** A short run of calls. */
export interface Turn {
  answer?: PlainAnswer;
  stats: Counters;
  calls: number;
  /** The mean of a call from text to answer, and of the parsing in it, both without the waits for a core. */
  ms: number;
  parseMs: number;
  /** The whole turn, and how much of it went to waiting for a core. */
  wallMs: number;
  waitedMs: number;
  /** The most that the process has held so far. */
  peakBytes?: number;
}

export interface PartDescription {
  part: PartNumber;
  variants: { name: string; idea: string }[];
  /** The puzzle's parameters and the part's own as text, to tell whether two versions do the same work. */
  params?: string;
  /** Whether the part does nothing but return `UNSOLVED`, as the one that `new` writes does. */
  isPlaceholder?: boolean;
  canDraw: boolean;
  /** The extensions of the part's own `--out` formats. */
  files: string[];
}

export interface ExampleDescription {
  name: string;
  text?: string;
  /** The example's own parameters as text, to tell apart answers to the same input. */
  params?: string;
  /** The same parameters, as `--param` would give them. */
  paramTexts?: ParamTexts;
  answers: Partial<Record<PartNumber, PlainAnswer>>;
}

/** A puzzle without its functions: all that the command line knows of it. */
export interface Description {
  title: string;
  parts: PartDescription[];
  options: Record<string, Option>;
  paramKinds: Record<string, ParamKind>;
  examples: ExampleDescription[];
  tidy: boolean;
  isStateless: boolean;
  companions: readonly string[];
  defaultInput: string;
  benchInput: string;
  has: Record<"split" | "isInline" | "generate" | "sample" | "assist", boolean>;
}
