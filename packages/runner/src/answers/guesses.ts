// Answers that the site refused, in inputs/<puzzle>/private/guesses.json.
import { join } from "node:path";
import * as v from "valibot";
import { type Format, readStore, updateStore } from "../files/store.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";
import { isDecimal, sameAnswer } from "./answer.ts";

const guessSchema = v.looseObject({
  hash: v.string(),
  part: v.picklist([1, 2]),
  answer: v.string(),
  verdict: v.picklist(["wrong", "too-high", "too-low"]),
});

export type Guess = v.InferOutput<typeof guessSchema>;

const FORMAT: Format<{ guesses: Guess[] }> = {
  version: 1,
  schema: v.looseObject({ guesses: v.array(guessSchema) }),
  empty: () => ({ guesses: [] }),
};

export const GUESSES_FILE = "guesses.json";

const pathOf = (puzzle: PuzzleEntry): string => join(puzzle.userInputsFolder, "private", GUESSES_FILE);

export function readGuesses(puzzle: PuzzleEntry): Guess[] {
  return readStore(pathOf(puzzle), FORMAT).guesses;
}

/** A new verdict on the same answer corrects the old one. */
export function storeGuess(puzzle: PuzzleEntry, guess: Guess): Promise<void> {
  return updateStore(pathOf(puzzle), FORMAT, ({ guesses }) => {
    const same = guesses.find(
      ({ hash, part, answer }) => hash === guess.hash && part === guess.part && answer === guess.answer,
    );
    if (same) same.verdict = guess.verdict;
    else guesses.push(guess);
  });
}

/** Why earlier verdicts rule an answer out, if they do. */
export function ruledOut(
  guesses: readonly Guess[],
  candidate: Pick<Guess, "hash" | "part" | "answer">,
): string | undefined {
  for (const { hash, part, answer, verdict } of guesses) {
    if (hash !== candidate.hash || part !== candidate.part) continue;
    const excess = difference(candidate.answer.trim(), answer.trim());
    const isBeyond = (verdict === "too-high" && excess >= 0) || (verdict === "too-low" && excess <= 0);
    if (isBeyond || sameAnswer(answer, candidate.answer))
      return `the site said that ${answer} is ${verdict.replace("-", " ")}`;
  }
  return undefined;
}

/** Has the sign of `one - other`, also past 2^53. It is NaN unless both are numbers. */
function difference(one: string, other: string): number {
  if (!isDecimal(one) || !isDecimal(other)) return Number.NaN;
  return `${one}${other}`.includes(".") ? Number(one) - Number(other) : Number(BigInt(one) - BigInt(other));
}
