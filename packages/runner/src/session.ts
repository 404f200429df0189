import { join } from "node:path";
import { type JobOptions, SolverProcess } from "./execution/client/solver-process.ts";
import { type SolverOptions, solverSettings } from "./execution/client/solver-settings.ts";
import { failureOf } from "./execution/fault-status.ts";
import type { Description, JobKind, JobRequest, JobValue } from "./execution/jobs.ts";
import type { SolverSettings } from "./execution/protocol.ts";
import { Failure } from "./failure.ts";
import { compilePuzzle, importsOf } from "./workspace/compile.ts";
import type { Home } from "./workspace/home.ts";
import type { PuzzleEntry } from "./workspace/puzzles.ts";

/** A puzzle, compiled and loaded in a solver process. */
export interface Session {
  home: Home;
  entry: PuzzleEntry;
  description: Description;
  solver: SolverProcess;
  /** Runs a job without which the command cannot go on, and throws a `Failure` if it fails. */
  ask<Kind extends JobKind>(kind: Kind, request: JobRequest<Kind>, options?: JobOptions): Promise<JobValue<Kind>>;
}

export interface SessionOptions extends SolverOptions {
  /** Waits for a debugger, and runs the puzzle from its source on one thread, with no time limit. */
  inspect?: boolean;
  /** Code that is compiled already, to run in place of the puzzle's own. */
  module?: string;
  /** Gives every solve a fresh module, even if the puzzle is `stateless`. */
  isAlwaysFresh?: boolean;
  /** Cancels whatever the session is doing. */
  signal?: AbortSignal;
}

const LOAD_TIMEOUT_MS = 30_000;

/** The caller must close the session's `solver`. */
export async function openSession(home: Home, entry: PuzzleEntry, options: SessionOptions = {}): Promise<Session> {
  const settings = solverSettings(options.module ?? (await compilePuzzle(home, entry)), options);
  const solver = new SolverProcess(home.scripts, options.inspect ? await forDebugger(settings, home, entry) : settings);
  if (options.signal?.aborted) await solver.close();
  options.signal?.addEventListener("abort", () => solver.close());

  async function ask<Kind extends JobKind>(
    kind: Kind,
    request: JobRequest<Kind>,
    jobOptions?: JobOptions,
  ): Promise<JobValue<Kind>> {
    const result = await solver.run(kind, request, jobOptions);
    if (result.fault) throw failureOf(result.fault, entry.name);
    return result.value as JobValue<Kind>;
  }

  try {
    const description = await ask("describe", null, { timeoutMs: LOAD_TIMEOUT_MS });
    solver.isAlwaysWarm = description.isStateless && !options.isAlwaysFresh;
    return { home, entry, description, solver, ask };
  } catch (error) {
    await solver.close();
    throw error;
  }
}

async function forDebugger(settings: SolverSettings, home: Home, entry: PuzzleEntry): Promise<SolverSettings> {
  if (entry.isInstalled)
    throw new Failure(`--inspect needs a puzzle's source, and ${entry.name} is installed without it.`);
  const module = join(entry.folder, "src", "puzzle.ts");
  return {
    ...settings,
    module,
    threads: 1,
    reloads: true,
    debugging: { root: home.root, imports: await importsOf(home, module) },
  };
}

export async function withSession<Value>(
  opening: Promise<Session>,
  use: (session: Session) => Value | Promise<Value>,
): Promise<Value> {
  const session = await opening;
  try {
    return await use(session);
  } finally {
    await session.solver.close();
  }
}
