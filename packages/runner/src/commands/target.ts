// The puzzle and the inputs that a command line names.
import { sortBy } from "es-toolkit";
import type { Description, OptionValues } from "../execution/jobs.ts";
import { Failure } from "../failure.ts";
import type { Home } from "../workspace/home.ts";
import { matchPuzzles } from "../workspace/names.ts";
import { choosePuzzle, listPuzzles, type PuzzleEntry, reachablePuzzles } from "../workspace/puzzles.ts";
import type { CommandLine, Word } from "./arguments.ts";

export interface Target {
  entry: PuzzleEntry;
  /** The words besides the puzzle's name. Some may yet prove to be the values of its options. */
  words: string[];
  request(description: Description): { inputs: string[]; options: OptionValues };
}

export interface Group {
  title: string;
  /** By year and day, with undated puzzles last. */
  entries: PuzzleEntry[];
}

/** The puzzles that `all` or a year names, unless that word already means one puzzle, or an input of the one here. */
export function groupOf(home: Home, [first, ...others]: readonly Word[]): Group | undefined {
  const word = first?.text;
  const isYear = /^\d{4}$/.test(word) && matchPuzzles(reachablePuzzles(home), word).length === 0;
  if (word !== "all" && (!isYear || choosePuzzle(home, []))) return undefined;
  if (others.length > 0) throw new Failure(`"${word}" takes no inputs.`);
  const inGroup = ({ year }: PuzzleEntry): boolean => !isYear || year === Number(word);
  const entries = sortBy(listPuzzles(home).filter(inGroup), [
    ({ year = Infinity }) => year,
    ({ day = Infinity }) => day,
  ]);
  if (isYear && entries.length === 0) throw new Failure(`There is no puzzle of ${word} here.`);
  return { title: isYear ? word : "All puzzles", entries };
}

export function targetOf(home: Home, line: Pick<CommandLine<never>, "words" | "withOptions">): Target | undefined {
  const first = candidateName(home, line.words);
  const chosen = choosePuzzle(home, first ? [first.text] : []);
  if (!chosen) return undefined;
  const besidesName = (words: readonly Word[]): string[] =>
    words.filter((word) => !chosen.named || word !== first).map(({ text }) => text);
  return {
    entry: chosen.entry,
    words: besidesName(line.words),
    request(description) {
      const { words, options } = line.withOptions(description.options);
      return { inputs: besidesName(words), options };
    },
  };
}

/** In `--agents 10 maze` the first word is an option's value, and in `--diagonals ricochet hard` it is the name. */
function candidateName(home: Home, words: readonly Word[]): Word | undefined {
  const plain = words.find(({ mayBeValue }) => !mayBeValue);
  if (plain === words[0] || choosePuzzle(home, [])) return plain;
  const namesPuzzle = (word?: Word): boolean => !!word && matchPuzzles(reachablePuzzles(home), word.text).length > 0;
  return [plain, ...words].find(namesPuzzle) ?? plain ?? words[0];
}
