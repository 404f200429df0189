// The puzzle and the inputs that a command line names.
import type { CommandLine } from "../arguments.ts";
import type { Description } from "../execution/description.ts";
import type { OptionValues } from "../execution/jobs.ts";
import type { Home } from "../workspace/home.ts";
import { matchPuzzles } from "../workspace/names.ts";
import { choosePuzzle, type PuzzleEntry, reachablePuzzles } from "../workspace/puzzles.ts";

export interface Target {
  entry: PuzzleEntry;
  /** The words besides the puzzle's name. Some may yet prove to be the values of its options. */
  words: string[];
  request(description: Description): { inputs: string[]; options: OptionValues };
}

export function targetOf(home: Home, line: Pick<CommandLine<never>, "words" | "withOptions">): Target | undefined {
  // In `--agents 10 maze` the first word is an option's value, and in `--diagonals ricochet` it is the name.
  const plain = line.words.find(({ mayBeValue }) => !mayBeValue);
  const isPlainName = line.words[0]?.mayBeValue && plain && matchPuzzles(reachablePuzzles(home), plain.text).length > 0;
  const first = isPlainName ? plain : line.words[0];
  const chosen = choosePuzzle(home, first ? [first.text] : []);
  if (!chosen) return undefined;
  const besidesName = (words: typeof line.words): string[] =>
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
