// Which tests the words of a `test` command name.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { uniq } from "es-toolkit";
import { Failure } from "../../failure.ts";
import { pathWithin } from "../../files/paths.ts";
import { commandName } from "../../workspace/command-name.ts";
import type { Home } from "../../workspace/home.ts";
import { findPuzzle, listPuzzles } from "../../workspace/puzzles.ts";
import { namesYear, puzzlesOfYear } from "../target.ts";

interface Selection {
  /** The folders of the packages and puzzles that turbo tests. Only the workspace has turbo. */
  forTurbo: string[];
  /** The other folders, as filters for one run of vitest at the root. */
  forVitest: string[];
}

/** Each word is a package, a year or a puzzle. With no word, everything is selected, and that includes lib/. */
export function selectTests(home: Home, words: readonly string[]): Selection {
  const folders = words.length > 0 ? uniq(words.flatMap((word) => foldersNamed(home, word))) : allFolders(home);
  const lib = words.length === 0 && hasTests(join(home.root, "lib")) ? [`${join(home.root, "lib")}/`] : [];
  if (home.kind === "workspace") return { forTurbo: folders, forVitest: lib };
  // Vitest matches a filter against any part of a path. The slash keeps `day1` from selecting `day10` too.
  return { forTurbo: [], forVitest: [...folders.map((folder) => `${pathWithin(home.root, folder)}/`), ...lib] };
}

function foldersNamed(home: Home, word: string): string[] {
  const packageFolder = join(home.root, "packages", word);
  if (packageFolders(home).includes(packageFolder)) return [packageFolder];
  if (namesYear(home, word)) return puzzlesOfYear(home, word).map(({ folder }) => folder);
  const { name, folder, isInstalled } = findPuzzle(home, word);
  if (!isInstalled) return [folder];
  throw new Failure(
    `${name} is installed without its tests. \`${commandName(home, "solve")} ${name}\` checks its answers.`,
  );
}

function allFolders(home: Home): string[] {
  return [...packageFolders(home), ...listPuzzles(home).map(({ folder }) => folder)];
}

function packageFolders(home: Home): string[] {
  if (home.kind !== "workspace") return [];
  const parent = join(home.root, "packages");
  return readdirSync(parent, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(parent, entry.name) : [],
  );
}

function hasTests(folder: string): boolean {
  if (!existsSync(folder)) return false;
  return readdirSync(folder, { recursive: true }).some((name) => String(name).endsWith(".test.ts"));
}
