// For a puzzle's own tests.
import { type Context, type Counters, normalise, type ParseContext } from "@switchback/puzzle";
import {
  casesOf,
  defaultVariant,
  type Fault,
  type OptionValues,
  type PlainAnswer,
  type Session,
} from "@switchback/runner";
import { sessionFor } from "./locate.ts";

/** A context for calling a solver in the test's own thread. What it reports is left in `counters`. */
export function testContext<Params = undefined>(
  overrides: Partial<Context<Params>> = {},
): Context<Params> & { counters: Counters } {
  const counters = {};
  return {
    part: 1,
    params: undefined as Params,
    memoryLimit: 2 ** 31,
    threads: 1,
    report: (latest) => void Object.assign(counters, latest),
    delegate: () => undefined,
    counters,
    ...overrides,
  };
}

/** Parses a text as the runner would pass it. `files` are the texts that `readFile` finds, by name. */
export function parseText<Input>(
  puzzle: { parse(text: string, context: ParseContext): Input; params?: unknown; tidy?: boolean },
  text: string,
  { options = {}, files = {} }: { options?: OptionValues; files?: Record<string, string> } = {},
): Input {
  const clean = (raw: string): string => normalise(raw, puzzle.tidy ?? false).text;
  const readFile = (name: string): string | undefined => (Object.hasOwn(files, name) ? clean(files[name]) : undefined);
  return puzzle.parse(clean(text), { params: puzzle.params, options, readFile });
}

interface SolveRequest {
  part?: 1 | 2;
  variant?: string;
  options?: OptionValues;
  threads?: number;
  /** In MiB. */
  memory?: number;
}

interface SolvedText {
  answer?: PlainAnswer;
  stats?: Counters;
  solution?: unknown;
  explanation?: string;
  fault?: Fault;
}

const sessions = new Map<string, Promise<Session>>();

/** Solves a text through the runner, with real threads and limits, and checks the solution. Pass `import.meta.url`. */
export async function solveText(testUrl: string, text: string, request: SolveRequest = {}): Promise<SolvedText> {
  const { part = 1, options = {}, threads, memory } = request;
  const key = [testUrl, threads, memory].join();
  // Kept open for the next call: the solver process ends with the test's own.
  const opening = sessions.get(key) ?? sessionFor(testUrl, { threads, memory });
  sessions.set(key, opening);
  const session = await opening;

  const [{ problem }] = await casesOf(session, { label: "text", text }, options);
  const variant = request.variant ?? defaultVariant(session.description.parts[part - 1]);
  const { value, fault } = await session.solver.run("solve", { problem, part, variant, extras: { solution: true } });
  if (fault) return { fault };
  const { answer, stats, explanation, solutionJson } = value;
  return { answer, stats, explanation, solution: solutionJson && JSON.parse(solutionJson) };
}
