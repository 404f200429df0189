import { type Counters, type Ladder, type Puzzle, UNSOLVED } from "@switchback/puzzle";
import { plainAnswer, WrongResult } from "../../answers/answer.ts";
import type { CallRequest, Solved } from "../jobs.ts";
import { ladderOf } from "./describe.ts";
import type { Host } from "./host.ts";
import { located, type Parser, parserFor } from "./parsing.ts";
import { andThen, type MaybePromise } from "./promises.ts";

/** One timed run from an input's text to its answer. */
export interface Call {
  input: unknown;
  outcome: unknown;
  parseMs: number;
  ms: number;
  stats: Counters;
}

export interface Caller {
  ladder: Ladder<unknown>;
  parser: Parser;
  call(): MaybePromise<Call>;
}

/** The one way that a variant is run and timed, by `solve` and `bench` alike. */
export function callerFor(host: Host, { problem, part, variant }: CallRequest): Caller {
  const puzzle = host.subject as Puzzle;
  const ladder = ladderOf(puzzle, part);
  const [{ solve }] = ladder.variants.filter(({ name }) => name === variant);
  const parser = parserFor(host, problem, part);

  const locate = (error: unknown): unknown =>
    (error as NodeJS.ErrnoException | undefined)?.code === "BAD_INPUT" ? located(error, problem) : error;

  function call(): MaybePromise<Call> {
    const stats = {};
    const context = host.context(part, parser.params, stats);
    const startedAt = performance.now();
    return andThen(parser.parse, (input) => {
      const parsedAt = performance.now();
      const finish = (outcome: unknown): Call => {
        const ms = performance.now() - parsedAt;
        return { input, outcome, parseMs: parsedAt - startedAt - parser.takeReadingMs(), ms, stats };
      };
      return andThen(() => solve(input, context), finish, locate);
    });
  }

  return { ladder, parser, call };
}

/** The answer that a call gave; none for a part that is not written yet. */
export function answerOf({ outcome }: Call): Pick<Solved, "answer" | "blockLetters" | "explanation"> {
  if (outcome === UNSOLVED) return {};
  return isWithSolution(outcome)
    ? { ...plainAnswer(outcome.answer), explanation: outcome.explanation }
    : plainAnswer(outcome);
}

/** Rebuilds a call's solution, if it offers one, and holds it to the part's `check`. */
export function checkedSolution(
  { input, outcome }: Call,
  { check }: Ladder<unknown>,
): { solution: unknown } | undefined {
  if (!isWithSolution(outcome) || !outcome.solution) return undefined;
  const solution = outcome.solution();
  const fault = check?.(input, solution, outcome.answer);
  if (fault) throw new WrongResult(`the solution for the answer ${outcome.answer} fails its check: ${fault}`);
  return { solution };
}

function isWithSolution(
  outcome: unknown,
): outcome is { answer: number; solution?: () => unknown; explanation?: string } {
  return typeof outcome === "object" && outcome !== null && "answer" in outcome;
}
