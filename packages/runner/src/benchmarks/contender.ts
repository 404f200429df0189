import type { PlainAnswer } from "../answers/answer.ts";
import { type JobOptions, SolverProcess } from "../execution/client/solver-process.ts";
import type { JobRequest, JobValue, Turn, Workload } from "../execution/jobs.ts";
import type { Fault, Result, SolverSettings } from "../execution/protocol.ts";
import type { Verdict } from "../inputs/judge.ts";
import type { Row } from "./report.ts";
import type { Laps } from "./statistics.ts";

/** A contender's process. It does nothing between its turns. */
export interface Instance {
  /** Calls again and again for that long, and at least once. */
  turn(sliceMs: number, options: JobOptions): Promise<Result<Turn>>;
  close(): Promise<void>;
}

/** A contender's process for the tests of kept-results.ts. */
export interface Probe {
  run<Kind extends "countBlocks" | "timeAfterReload">(kind: Kind, timeoutMs: number): Promise<Result<JobValue<Kind>>>;
  close(): Promise<void>;
}

/** What one process learned about its contender. One that is too slow to call twice has no turns. */
export interface Round {
  generation: number;
  first: Turn;
  turns: Turn[];
  warmUpMs: number;
  /** All the time that it took, with starting and warming up. */
  costMs: number;
}

/** What a row of a table measures: a variant, an outside program, or an entry of a shared package's benchmark. */
export interface Contender {
  row: Pick<Row, "variant" | "idea" | "isDefault" | "wholeProcess">;
  /** Its name while it is being measured. */
  label: string;
  start(): Instance;
  /** Starts a process in which to look for results that it keeps between calls. */
  probe?(): Probe;
  /** Compares an answer with what is known. */
  judge(answer: PlainAnswer): Verdict;
  /** The same contender at the revision of `--against`. */
  earlier?: Contender;
  /** The rest is filled in by `measureAll`. */
  rounds: Round[];
  fault?: Fault;
  cutOffMs?: number;
  keepsResults?: boolean;
  /** Set for every contender of a table in which one keeps results. */
  ranksByFirstCalls?: boolean;
}

/** Runs a workload in processes of its own: variants that shared one would share its compiled code and its garbage. */
export function inOwnProcesses(
  scripts: string,
  settings: SolverSettings,
  workload: Workload,
): Pick<Contender, "start" | "probe" | "rounds"> {
  return {
    rounds: [],
    start() {
      const solver = new SolverProcess(scripts, settings);
      let turns = 0;
      return {
        turn: (sliceMs, options) =>
          solver.run("turn", { sliceMs, workload: turns++ === 0 ? workload : undefined }, { ...options, warm: true }),
        close: () => solver.close(),
      };
    },
    probe() {
      // On one thread, which then does all the work.
      const solver = new SolverProcess(scripts, { ...settings, threads: 1 });
      return {
        run: (kind, timeoutMs) => solver.run(kind, workload as JobRequest<typeof kind>, { timeoutMs, warm: true }),
        close: () => solver.close(),
      };
    },
  };
}

export const isTimed = ({ fault, rounds }: Contender): boolean => !fault && rounds[0]?.first.answer !== undefined;

/** The rounds that rank a contender, each with its warm turns, or with its first call if no warm turn counts. */
export function rankingRounds({ rounds, ranksByFirstCalls }: Contender): (Round & Laps)[] {
  const warm = ranksByFirstCalls ? [] : rounds.filter(({ turns }) => turns.length > 0);
  const counted = warm.length > 0 ? warm : rounds.map((round) => ({ ...round, turns: [round.first] }));
  return counted.map((round) => ({ ...round, laps: round.turns.map(({ ms }) => ms) }));
}
