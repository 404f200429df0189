// Something that answers one part of a puzzle. The tests and `stress` compare such solvers.
import type { PartNumber, PlainAnswer } from "../answers/answer.ts";
import type { Problem } from "../execution/jobs.ts";
import type { Fault } from "../execution/protocol.ts";
import type { Session } from "../session.ts";

export interface AttemptLimits {
  timeoutMs: number;
  /** Stops a solver that reports more states than this. Unlike a time, it does not depend on the machine. */
  mostStates?: number;
}

/** What one solver made of one input. It has neither an answer nor a fault if the part is not written yet. */
export interface Attempt {
  variant: string;
  answer?: PlainAnswer;
  fault?: Fault;
  ms: number;
  /** The texts and the names of the other files that the input refers to. */
  companions?: string[];
  companionNames?: string[];
}

export interface Solver {
  name: string;
  attempt(problem: Problem, limits: AttemptLimits): Promise<Attempt>;
}

/** One of a puzzle's variants. Its solution is always held to the part's `check`. */
export function variantSolver({ solver }: Session, part: PartNumber, variant: string, name = variant): Solver {
  return {
    name,
    async attempt(problem, { timeoutMs, mostStates }) {
      const startedAt = performance.now();
      const request = { problem, part, variant, mostStates, extras: { check: true } };
      const { value, fault } = await solver.run("solve", request, { timeoutMs });
      if (fault) return { variant: name, fault, ms: performance.now() - startedAt };
      const { answer, parseMs, ms, companions, companionNames } = value;
      return { variant: name, answer, ms: parseMs + ms, companions, companionNames };
    },
  };
}
