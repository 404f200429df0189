import { sumBy } from "es-toolkit";
import type { PlainAnswer } from "../answers/answer.ts";
import { type JobOptions, SolverProcess } from "../execution/client/solver-process.ts";
import type { JobRequest, JobValue, Turn, Workload } from "../execution/jobs.ts";
import type { Fault, Result, SolverSettings } from "../execution/protocol.ts";
import type { Verdict } from "../inputs/judge.ts";
import type { Row } from "./report.ts";
import type { TurnTimes } from "./statistics.ts";

/** A contender's process. It does nothing between its turns. */
export interface ContenderProcess {
  /** Calls the solver repeatedly for `sliceMs`, and at least once. */
  turn(sliceMs: number, options: JobOptions): Promise<Result<Turn>>;
  close(): Promise<void>;
}

/** A contender's process for the tests of kept-results.ts. */
export interface Probe {
  run<Kind extends "countBlocks" | "timeAfterReload">(kind: Kind, timeoutMs: number): Promise<Result<JobValue<Kind>>>;
  close(): Promise<void>;
}

/** What one round measured of one contender. A contender that is too slow to call twice has no `turns`. */
export interface RoundResult {
  /** The round's number, counted from 0. */
  round: number;
  first: Turn;
  turns: Turn[];
  warmUpMs: number;
  /** All the time that the round spent on this contender, including starting and warming up. */
  costMs: number;
}

/** What a row of a table measures: a variant, an outside program, or an entry of a shared package's benchmark. */
export interface Contender {
  row: Pick<Row, "variant" | "idea" | "isDefault" | "wholeProcess">;
  /** The name that the progress line shows. */
  label: string;
  start(): ContenderProcess;
  /** Starts a process in which to look for results that it keeps between calls. */
  probe?(): Probe;
  /** Compares an answer with what is known. */
  judge(answer: PlainAnswer): Verdict;
  /** The same contender at the revision of `--against`. */
  earlier?: Contender;
  /** The same contender at the next smaller size of a sweep. */
  smaller?: Contender;
  /** `measureAll` fills in this field and those below it. */
  rounds: RoundResult[];
  fault?: Fault;
  cutOffMs?: number;
  /** Whether it was never started, for the reason that `fault` gives. */
  isLeftOut?: boolean;
  keepsResults?: boolean;
  /** This is set on every contender of a table in which any contender keeps results. */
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
      // The probe runs on one thread, so that all the work is done where it can be counted.
      const solver = new SolverProcess(scripts, { ...settings, threads: 1 });
      return {
        run: (kind, timeoutMs) => solver.run(kind, workload as JobRequest<typeof kind>, { timeoutMs, warm: true }),
        close: () => solver.close(),
      };
    },
  };
}

export const isTimed = ({ fault, rounds }: Contender): boolean => !fault && rounds[0]?.first.answer !== undefined;

/**
 * Returns the rounds by which a contender is ranked. These hold its warm turns, or its first calls if it has no warm
 * turns or its table ranks by first calls.
 */
export function rankingRounds({ rounds, ranksByFirstCalls }: Contender): (RoundResult & TurnTimes)[] {
  const warm = ranksByFirstCalls ? [] : rounds.filter(({ turns }) => turns.length > 0);
  const counted = warm.length > 0 ? warm : rounds.map((round) => ({ ...round, turns: [round.first] }));
  return counted.map((round) => ({ ...round, timesMs: round.turns.map(({ ms }) => ms) }));
}

/** The share of its turns that a contender may spend waiting for a core. Its own compiler causes some waiting. */
const BUSY_SHARE = 0.2;

/** Tells whether other programs often kept a contender from a core. */
export function wasBusy(contender: Contender): boolean {
  const turns = rankingRounds(contender).flatMap((round) => round.turns);
  return sumBy(turns, ({ waitedMs }) => waitedMs) > BUSY_SHARE * sumBy(turns, ({ wallMs }) => wallMs);
}
