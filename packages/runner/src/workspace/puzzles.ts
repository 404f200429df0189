import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { pathWithin, userPath } from "../files/paths.ts";
import type { Home } from "./home.ts";
import { matchPuzzles, type Named } from "./names.ts";
import { settingsIn } from "./settings.ts";

/** A puzzle as its folder describes it, before any of its code is loaded. */
export interface PuzzleEntry extends Named {
  folder: string;
  /** Whether it came compiled with the installed command, in which case its two folders are only read. */
  isInstalled: boolean;
  inputsFolder: string;
  /** Where the user's private/ and answers.json are. It is `inputsFolder`, unless the puzzle is installed. */
  userInputsFolder: string;
}

export const OWN_PRIORITY = 0;

/** The user's puzzles, or where they have no repository, the shipped ones. */
export function listPuzzles(home: Home): PuzzleEntry[] {
  return puzzlesIn(home, home.kind === "bare");
}

/** Every puzzle that a command can name. In a repository, a shipped puzzle counts unless the user has one of the same name. */
export function reachablePuzzles(home: Home): PuzzleEntry[] {
  const listed = listPuzzles(home);
  const shipped = home.kind === "repository" ? puzzlesIn(home, true) : [];
  return [...listed, ...shipped.filter(({ name }) => !listed.some((own) => own.name === name))];
}

function puzzlesIn(home: Home, isInstalled: boolean): PuzzleEntry[] {
  const parent = join(isInstalled ? home.scripts : home.root, "puzzles");
  return (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => existsSync(join(parent, name, "package.json")))
    .sort()
    .map((name) => puzzleEntry(home, name, isInstalled));
}

export function puzzleEntry(home: Home, name: string, isInstalled = false): PuzzleEntry {
  const top = isInstalled ? home.scripts : home.root;
  const folder = join(top, "puzzles", name);
  const { year, day, alias, lowPriority } = settingsIn(folder);
  return {
    name,
    year,
    day,
    alias: typeof alias === "string" ? alias.toLowerCase() : undefined,
    priority: OWN_PRIORITY - (isInstalled ? 2 : 0) - (lowPriority ? 1 : 0),
    folder,
    isInstalled,
    inputsFolder: join(top, "inputs", name),
    userInputsFolder: join(home.kind === "bare" ? top : home.root, "inputs", name),
  };
}

export function findPuzzle(home: Home, typed: string): PuzzleEntry {
  const puzzles = reachablePuzzles(home);
  const matches = matchPuzzles(puzzles, typed, settingsIn(home.root).defaultYear);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) throw new Failure(`"${typed}" could mean ${matches.map(fullName).join(" or ")}.`);
  throw new Failure(`No puzzle is called "${typed}". The puzzles are: ${puzzles.map(({ name }) => name).join(", ")}.`);
}

/** Takes the puzzle from a command's first argument. Inside a puzzle's folder its name may be left out. */
export function choosePuzzle(home: Home, words: readonly string[]): { entry: PuzzleEntry; named: boolean } | undefined {
  const puzzles = reachablePuzzles(home);
  const here = puzzles.find(({ folder }) => pathWithin(folder, process.cwd()) !== undefined);
  const [first] = words;
  if (first === undefined) return here && { entry: here, named: false };
  if (here && (matchPuzzles(puzzles, first).length === 0 || existsSync(userPath(first))))
    return { entry: here, named: false };
  return { entry: findPuzzle(home, first), named: true };
}

export function fullName({ name, year, day }: Omit<Named, "priority">): string {
  return year && day ? `${name} (${year} day ${day})` : name;
}
