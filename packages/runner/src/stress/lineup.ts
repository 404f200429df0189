// Who is compared on one part: a reference, which is trusted to tell a valid input, and the variants held to it.
import { type PlainAnswer, showAnswer } from "../answers/answer.ts";
import { type Expectation, expecting } from "../comparing/compare.ts";
import { type Attempt, type Solver, variantSolver } from "../comparing/solver.ts";
import type { PartDescription } from "../execution/jobs.ts";
import { defaultVariant } from "../inputs/parts.ts";
import { programSolver } from "../outside/program-solver.ts";
import { mentions } from "../outside/read-output.ts";
import type { Session } from "../session.ts";

export interface Lineup {
  kind: "variant" | "program" | "revision";
  reference: Solver;
  /** From the top rung down. */
  others: Solver[];
}

/** The code that is compared. */
export interface Contestants {
  today: Session;
  /** The puzzle at the revision of `--against`. */
  earlier?: { session: Session; name: string };
  /** The command of `--vs`. */
  program?: string;
}

/** There is none if the part has nothing to compare. */
export function lineupFor(
  { today, earlier, program }: Contestants,
  { part, variants }: PartDescription,
): Lineup | undefined {
  const rungs = variants.map(({ name }) => variantSolver(today, part, name)).reverse();
  if (program !== undefined) {
    const reference = programSolver(program, { part, partCount: today.description.parts.length });
    return { kind: "program", reference, others: rungs };
  }
  if (earlier) {
    const ladder = earlier.session.description.parts.find((each) => each.part === part);
    return ladder && { kind: "revision", reference: revisionSolver(today, earlier, ladder), others: rungs };
  }
  return rungs.length > 1
    ? { kind: "variant", reference: rungs[rungs.length - 1], others: rungs.slice(0, -1) }
    : undefined;
}

function revisionSolver(
  today: Session,
  { session, name }: NonNullable<Contestants["earlier"]>,
  ladder: PartDescription,
): Solver {
  const solver = variantSolver(session, ladder.part, defaultVariant(ladder), name);
  return {
    name,
    attempt(problem, limits) {
      // The revision may list its examples differently, so it gets today's example as parameters.
      const example = problem.example === undefined ? undefined : today.description.examples[problem.example];
      return solver.attempt(
        { ...problem, example: undefined, params: { ...example?.paramTexts, ...problem.params } },
        limits,
      );
    },
  };
}

/** What the reference's attempt asks of the others. A program's output need only contain their answer. */
export function expectationOf({ kind }: Lineup, attempt: Attempt, answer: PlainAnswer): Expectation {
  const expectation = expecting(answer, `"${attempt.variant}" answered ${showAnswer(answer)}`, attempt);
  if (kind !== "program") return expectation;
  return {
    ...expectation,
    accepts: (other) => expectation.accepts(other) || mentions(showAnswer(answer), showAnswer(other)),
  };
}
