// The one way in which variants are compared on an input, by the conformance tests and by `stress` alike.
import { type PlainAnswer, sameAnswer, showAnswer } from "../answers/answer.ts";
import type { Problem } from "../execution/jobs.ts";
import type { Fault } from "../execution/protocol.ts";
import type { Attempt, AttemptLimits, Solver } from "./solver.ts";

/** A solver, and what is asked of it. */
export interface Entrant {
  solver: Solver;
  limits: AttemptLimits;
  /** The faults that are no mistake of this solver's, such as declining the input. It is then skipped. */
  excused: readonly Excuse[];
}

export type Excuse = Fault["kind"] | "unsolved";

/** What the answers are held to. */
export interface Expectation {
  accepts(answer: PlainAnswer): boolean;
  /** What to say of any other answer, such as "the example's answer is 7". */
  objection: string;
  /** The attempt that it comes from, unless it is a known answer. */
  source?: Attempt;
}

export interface Comparison {
  /** The attempts that gave the expected answer. */
  agreed: Attempt[];
  /** The solvers that gave no answer and are excused. Those that were skipped for one reason share an entry. */
  skipped: { variants: string[]; reason: string }[];
  /** The first attempt that went wrong. No solver runs after it. */
  mistake?: { attempt: Attempt; description: string; against?: Attempt };
}

export function expecting(answer: PlainAnswer, objection: string, source?: Attempt): Expectation {
  return { accepts: (other) => sameAnswer(other, answer), objection, source };
}

/**
 * Runs the entrants in order. With no expectation, the first answer becomes one. List slower solvers later, because once
 * one is excused for running out of time, all that follow it are skipped too.
 */
export async function compareSolvers(
  problem: Problem,
  entrants: readonly Entrant[],
  known?: Expectation,
): Promise<Comparison> {
  const comparison: Comparison = { agreed: [], skipped: [] };
  let expectation = known;
  for (const [index, { solver, limits, excused }] of entrants.entries()) {
    const attempt = await solver.attempt(problem, limits);
    const { answer, fault } = attempt;
    const failing = (description: string): Comparison => ({
      ...comparison,
      mistake: { attempt, description, against: expectation?.source },
    });

    if (answer !== undefined) {
      expectation ??= expecting(answer, `"${solver.name}" answered ${showAnswer(answer)}`, attempt);
      if (!expectation.accepts(answer)) return failing(`answered ${showAnswer(answer)}, but ${expectation.objection}`);
      comparison.agreed.push(attempt);
    } else if (!excused.includes(fault?.kind ?? "unsolved")) {
      return failing(fault ? fault.message : "it is not solved, but has a known answer");
    } else if (fault?.kind === "time") {
      const variants = entrants.slice(index).map((each) => each.solver.name);
      comparison.skipped.push({ variants, reason: withoutAdvice(fault.message) });
      break;
    } else comparison.skipped.push({ variants: [solver.name], reason: fault?.kind ?? "not solved yet" });
  }
  return comparison;
}

/** A fault's message, less the remark in brackets on how to raise a limit. */
export function withoutAdvice(message: string): string {
  return message.replace(/ \((raise the time|the memory) limit [^)]*\)$/, "");
}
