import { type Counters, type Ladder, type Puzzle, UNSOLVED } from "@switchback/puzzle";
import { plainAnswer, WrongResult } from "../../answers/answer.ts";
import { MIB } from "../../limits.ts";
import type { CallRequest, Solved } from "../jobs.ts";
import type { Host } from "./host.ts";
import { ladderOf } from "./ladder.ts";
import { located, type Parser, parserFor } from "./parsing.ts";

/** One timed run from an input's text to its answer. */
export interface Call {
  outcome: unknown;
  parseMs: number;
  ms: number;
  stats: Counters;
}

export interface Caller {
  ladder: Ladder<unknown>;
  parser: Parser;
  functions: [parse: object, solve: object];
  call(): Promise<Call>;
}

/** The one way that a variant is run and timed, by `solve` and `bench` alike. */
export function callerFor(host: Host, { problem, part, variant, mostStates }: CallRequest): Caller {
  const puzzle = host.subject as Puzzle;
  const ladder = ladderOf(puzzle, part);
  const [{ solve }] = ladder.variants.filter(({ name }) => name === variant);
  const parser = parserFor(host, problem, part);
  const { memoryMib, threads } = host.settings;
  const delegate = (task: unknown): void => (threads > 1 ? host.delegate({ task }).close() : undefined);

  async function call(): Promise<Call> {
    const stats: Record<string, number> = {};
    function report(counters: Counters): void {
      host.showProgress(Object.assign(stats, counters));
      if (mostStates && stats.states > mostStates)
        throw Object.assign(new Error(`it needs more than ${mostStates} states`), { code: "STATES_LIMIT" });
    }
    const context = {
      part,
      params: parser.params,
      memoryLimit: memoryMib * MIB,
      threads,
      delegate,
      report,
    };
    const startedAt = performance.now();
    const input = await parser.parse();
    const parsedAt = performance.now();
    try {
      const outcome = await solve(input, context);
      const ms = performance.now() - parsedAt;
      return { outcome, parseMs: parsedAt - startedAt - parser.takeReadingMs(), ms, stats };
    } catch (error) {
      throw (error as NodeJS.ErrnoException | undefined)?.code === "BAD_INPUT" ? located(error, problem) : error;
    }
  }

  return { ladder, parser, functions: [puzzle.parse, solve], call };
}

/** The answer that a call gave; none for a part that is not written yet. */
export function answerOf({ outcome }: Call): Pick<Solved, "answer" | "blockLetters" | "explanation"> {
  if (outcome === UNSOLVED) return {};
  return isWithSolution(outcome)
    ? { ...plainAnswer(outcome.answer), explanation: outcome.explanation }
    : plainAnswer(outcome);
}

/**
 * Rebuilds a call's solution, if it offers one, and holds it to the part's `check`. The solver may have changed its
 * input, so `check` gets the text parsed again. That input is returned too, for whatever else reads the solution.
 */
export async function checkedSolution(
  { outcome }: Call,
  { ladder: { check }, parser }: Pick<Caller, "ladder" | "parser">,
): Promise<{ solution: unknown; input: unknown } | undefined> {
  if (!isWithSolution(outcome) || !outcome.solution) return undefined;
  const solution = outcome.solution();
  const input = await parser.parse();
  const fault = check?.(input, solution, outcome.answer);
  if (fault) throw new WrongResult(`the solution for the answer ${outcome.answer} fails its check: ${fault}`);
  return { solution, input };
}

/** The answer as the solver returned it, which may be a bigint. */
export function rawAnswerOf({ outcome }: Call): unknown {
  return isWithSolution(outcome) ? outcome.answer : outcome;
}

function isWithSolution(
  outcome: unknown,
): outcome is { answer: number; solution?: () => unknown; explanation?: string } {
  return typeof outcome === "object" && outcome !== null && "answer" in outcome;
}
