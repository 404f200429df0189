// Everything that the command line can ask of a puzzle's code. Requests and results must survive JSON.
import { type Position, type Puzzle, seededRandom } from "@switchback/puzzle";
import { type Description, describe } from "./describe.ts";
import type { Host } from "./host.ts";
import { type Benchmark, measureContender, measureVariant } from "./measure-job.ts";
import { type OptionValues, type Problem, parserFor } from "./parsing.ts";
import { solveJob } from "./solve-job.ts";

type BenchmarkDescription = { title: string; contenders: Omit<Benchmark["contenders"][number], "prepare">[] };

const puzzleOf = (host: Host): Puzzle => host.subject as Puzzle;

export const jobs = {
  describe: (host: Host, _request: null): Description => describe(puzzleOf(host)),
  split: (host: Host, text: string): readonly Position[] => puzzleOf(host).split?.(text) ?? [],
  isInline: (host: Host, argument: string): boolean => puzzleOf(host).isInline?.(argument) ?? false,
  generate: (host: Host, request: { seed: number; size?: number; options: OptionValues }): string =>
    puzzleOf(host).generate?.(seededRandom(request.seed), request) ?? "",
  sample: (host: Host, seed: number): string => puzzleOf(host).sample?.(seededRandom(seed)) ?? "",
  /** Parses only, and returns the texts of the other files that it read. */
  parse(host: Host, problem: Problem): string[] {
    const parser = parserFor(host, problem);
    parser.parse();
    return parser.companions();
  },
  solve: solveJob,
  measureVariant,
  describeBenchmark(host: Host, _request: null): BenchmarkDescription {
    const { title, contenders } = host.subject as Benchmark;
    return { title, contenders: contenders.map(({ name, idea, answer }) => ({ name, idea, answer })) };
  },
  measureContender,
};
