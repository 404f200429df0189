import { type Puzzle, seededRandom } from "@switchback/puzzle";
import type { JobKind, JobRequest, JobValue } from "../jobs.ts";
import { describe } from "./describe.ts";
import type { Host } from "./host.ts";
import { countBlocks, timeAfterReload } from "./kept-results-job.ts";
import { parserFor } from "./parsing.ts";
import { makeSample } from "./sample-job.ts";
import { solveJob } from "./solve-job.ts";
import { takeTurn } from "./turn-job.ts";
import type { Benchmark } from "./work.ts";

type Handlers = {
  [Kind in JobKind]: (host: Host, request: JobRequest<Kind>) => JobValue<Kind> | Promise<JobValue<Kind>>;
};

const puzzleOf = (host: Host): Puzzle => host.subject as Puzzle;

export const handlers: Handlers = {
  describe: (host) => describe(puzzleOf(host)),
  split: (host, text) => puzzleOf(host).split?.(text) ?? [],
  isInline: (host, argument) => puzzleOf(host).isInline?.(argument) ?? false,
  generate: (host, request) => puzzleOf(host).generate?.(seededRandom(request.seed), request) ?? "",
  sample: (host, seed) => makeSample(puzzleOf(host), seed),
  async parse(host, problem) {
    const parser = parserFor(host, problem, 1);
    await parser.parse();
    return parser.companions();
  },
  solve: solveJob,
  turn: takeTurn,
  countBlocks,
  timeAfterReload,
  describeBenchmark(host) {
    const { title, sizes, contenders } = host.subject as Benchmark;
    return { title, sizes, contenders: contenders.map(({ name, idea, answer }) => ({ name, idea, answer })) };
  },
};
