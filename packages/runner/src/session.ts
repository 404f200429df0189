import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type JobOptions, SolverProcess } from "./execution/client/solver-process.ts";
import type { Description, JobKind, JobRequest, JobValue, PartDescription } from "./execution/jobs.ts";
import { type Fault, messageWithStack, type SolverSettings } from "./execution/protocol.ts";
import { Failure, Status } from "./failure.ts";
import { defaultMemoryMib, MAX_MEMORY_MIB, MAX_THREADS } from "./limits.ts";
import { windowOf } from "./terminal/output.ts";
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

export interface SessionOptions {
  memory?: number;
  threads?: number;
  muted?: boolean;
  /** Waits for a debugger, and runs the puzzle from its source on one thread, with no time limit. */
  inspect?: boolean;
  /** Code that is compiled already, to run in place of the puzzle's own. */
  module?: string;
  /** Cancels whatever the session is doing. */
  signal?: AbortSignal;
}

const LOAD_TIMEOUT_MS = 30_000;

export function statusOf({ kind }: Fault): Status {
  if (kind === "input") return Status.badInput;
  return kind === "thrown" || kind === "wrong" ? Status.wrong : Status.limit;
}

export function failureOf(fault: Fault, subject: string): Failure {
  return new Failure(`${subject}: ${messageWithStack(fault)}`, statusOf(fault));
}

export function solverSettings(module: string, options: SessionOptions): SolverSettings {
  const { memory = defaultMemoryMib(), threads = Math.min(availableParallelism(), 8), muted = false } = options;
  if (threads > MAX_THREADS) throw new Failure(`--threads can be ${MAX_THREADS} at most.`);
  if (memory > MAX_MEMORY_MIB) throw new Failure(`--memory counts in MiB, and can be ${MAX_MEMORY_MIB} at most.`);
  return { module, memoryMib: memory, threads, muted, window: windowOf(process.stderr) };
}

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
    solver.isAlwaysWarm = description.isStateless;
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
  return { ...settings, module, threads: 1, debugging: { root: home.root, imports: await importsOf(home, module) } };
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

/** The parts asked for, each with only the variants asked for. A part that has none of them is left out. */
export function selectParts(
  { entry, description }: Session,
  part?: number,
  variants?: readonly string[],
): PartDescription[] {
  const parts = description.parts.filter((each) => part === undefined || each.part === part);
  if (parts.length === 0) throw new Failure(`${entry.name} has no part ${part}.`);
  if (!variants) return parts;

  const names = new Set(parts.flatMap((each) => each.variants.map(({ name }) => name)));
  const unknown = variants.find((name) => !names.has(name));
  if (unknown)
    throw new Failure(`${entry.name} has no variant "${unknown}". Its variants are: ${[...names].join(", ")}.`);
  return parts
    .map((each) => ({ ...each, variants: each.variants.filter(({ name }) => variants.includes(name)) }))
    .filter((each) => each.variants.length > 0);
}

/** The top rung. */
export function defaultVariant({ variants }: PartDescription): string {
  return variants[variants.length - 1].name;
}
