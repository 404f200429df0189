// What a state asks of the solver. The answers follow from the state, so a link leaves them out.

import { formatJson } from "../../formats/json.ts";
import type { Game, Move } from "../../rules/game.ts";
import { isFinished, lineupAfter, type State } from "./state.ts";

export interface Question {
  /** The same for the same question. */
  readonly key: string;
  readonly game: Game;
  /** An optimal solution that is known. It asks for all the others. */
  readonly first?: readonly Move[];
}

export interface Answer {
  /** Optimal solutions. There are none if the goal is out of reach. */
  readonly solutions: readonly (readonly Move[])[];
  /** How many there are, if all were asked for. */
  readonly count?: { readonly distinct: number; readonly isExact: boolean };
}

export type Answers = ReadonlyMap<string, Answer>;

export interface Progress {
  readonly states: number;
  readonly depth: number;
}

export type Reply = { progress: Progress } | { answer: Answer } | { failure: string };

/** What the solver has found out about a state. */
export interface Findings {
  /** The round's fewest moves. */
  readonly best?: number;
  /** The answer that the state asks to see: from the round's start for a solution, or from here for a hint. */
  readonly answer?: Answer;
  /** The solution that is open, within what the answer has. */
  readonly shown?: { readonly moves: readonly Move[]; readonly index: number; readonly step: number };
  /** What the solver is still to answer. */
  readonly question?: Question;
}

export function findingsOf(state: State, answers: Answers): Findings {
  if (state.mode === "setup") return {};
  const { game, moves, hints, solution } = state;
  const key = formatJson(game);
  const fromStart = answers.get(key);
  const first = fromStart?.solutions[0];
  const best = first?.length;
  const ask = (question: Question): Findings => {
    const answer = answers.get(question.key);
    return answer ? { best, answer } : { best, question };
  };

  if (solution && first) {
    const { answer = fromStart, question } = ask({ key: `${key} all`, game, first });
    const index = Math.min(solution.index, answer.solutions.length - 1);
    const shown = { moves: answer.solutions[index], index, step: Math.min(solution.step, first.length) };
    return { best, answer, shown, question };
  }
  if (solution || isFinished(state)) return ask({ key, game });
  if (hints === 0) return { best };
  const played = moves.map(({ robot, direction }) => robot + direction).join();
  return ask({ key: key + played, game: { ...game, robots: lineupAfter(game, moves) } });
}
