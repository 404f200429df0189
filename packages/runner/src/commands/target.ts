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
  const isYear = namesYear(home, word);
  if (word !== "all" && (!isYear || choosePuzzle(home, []))) return undefined;
  if (others.length > 0) throw new Failure(`"${word}" takes no inputs.`);
  if (isYear) return { title: word, entries: puzzlesOfYear(home, word) };
  return { title: "All puzzles", entries: byDate(listPuzzles(home)) };
}

/**
 * Four digits are a year, unless they are a word in the name of a puzzle that is not of that year, as in `game-2048`.
 * A folder such as `2018-day18-lumber`, which `new` names after its year, must not hide the year's other puzzles.
 */
export function namesYear(home: Home, word: string): boolean {
  if (!/^\d{4}$/.test(word)) return false;
  return matchPuzzles(reachablePuzzles(home), word).every(({ year }) => year === Number(word));
}

/** The puzzles of a year, by day. Throws if there are none. */
export function puzzlesOfYear(home: Home, year: string): PuzzleEntry[] {
  const entries = listPuzzles(home).filter((entry) => entry.year === Number(year));
  if (entries.length === 0) throw new Failure(`There is no puzzle of ${year} here.`);
  return byDate(entries);
}

function byDate(entries: readonly PuzzleEntry[]): PuzzleEntry[] {
  return sortBy(entries, [({ year = Infinity }) => year, ({ day = Infinity }) => day]);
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
