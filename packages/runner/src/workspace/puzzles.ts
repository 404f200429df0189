import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { type Home, pathWithin } from "./home.ts";

/** A puzzle as its folder describes it, before any of its code is loaded. */
export interface PuzzleEntry {
  name: string;
  folder: string;
  inputsFolder: string;
  year?: number;
  day?: number;
}

interface Settings {
  year?: number;
  day?: number;
  defaultYear?: number;
  contact?: string;
}

/** The `switchback` field of a folder's package.json. A broken manifest must not break the other puzzles. */
export function settingsIn(folder: string): Settings {
  try {
    return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).switchback ?? {};
  } catch {
    return {};
  }
}

export function listPuzzles(home: Home): PuzzleEntry[] {
  const top = home.isWorkspace ? home.root : home.scripts;
  const parent = join(top, "puzzles");
  return readdirSync(parent)
    .filter((name) => existsSync(join(parent, name, "package.json")))
    .sort()
    .map((name) => {
      const folder = join(parent, name);
      const { year, day } = settingsIn(folder);
      return { name, folder, inputsFolder: join(top, "inputs", name), year, day };
    });
}

/** The puzzles that a name, or a short form such as `23`, `day23`, `2020/23` or `maze`, could mean. */
export function matchPuzzles(puzzles: readonly PuzzleEntry[], typed: string, defaultYear?: number): PuzzleEntry[] {
  const wanted = typed.toLowerCase().replace(/^(\.[\\/])?puzzles[\\/]|[\\/]$/g, "");
  const exact = puzzles.filter(({ name }) => name.toLowerCase() === wanted);
  const date = /^(?:(\d{4})[/-])?(?:day)?(\d{1,2})$/.exec(wanted);
  if (date) {
    const onDay = puzzles.filter(({ day }) => day === Number(date[2]));
    const inYear = onDay.filter(({ year }) => year === (date[1] ? Number(date[1]) : defaultYear));
    if (inYear.length > 0) return inYear.some((entry) => exact.includes(entry)) ? exact : inYear;
    return exact.length > 0 || date[1] ? exact : onDay;
  }
  const byWords = puzzles.filter(({ name }) => `-${name}-`.includes(`-${wanted}-`));
  const byPrefix = puzzles.filter(({ name }) => wanted !== "" && `-${name}`.includes(`-${wanted}`));
  return [exact, byWords].find((matches) => matches.length > 0) ?? byPrefix;
}

export function findPuzzle(home: Home, typed: string): PuzzleEntry {
  const puzzles = listPuzzles(home);
  const matches = matchPuzzles(puzzles, typed, settingsIn(home.root).defaultYear);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) throw new Failure(`"${typed}" could mean ${matches.map(fullName).join(" or ")}.`);
  throw new Failure(`No puzzle is called "${typed}". The puzzles are: ${puzzles.map(({ name }) => name).join(", ")}.`);
}

/** Takes the puzzle from a command's first argument. Inside a puzzle's folder its name may be left out. */
export function choosePuzzle(home: Home, words: readonly string[]): { entry: PuzzleEntry; named: boolean } | undefined {
  const puzzles = listPuzzles(home);
  const here = puzzles.find(({ folder }) => pathWithin(folder, process.cwd()) !== undefined);
  const [first] = words;
  if (first === undefined) return here && { entry: here, named: false };
  if (here && matchPuzzles(puzzles, first).length === 0) return { entry: here, named: false };
  return { entry: findPuzzle(home, first), named: true };
}

export function fullName({ name, year, day }: PuzzleEntry): string {
  return year && day ? `${name} (${year} day ${day})` : name;
}
