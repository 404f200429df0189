import { existsSync } from "node:fs";
import { join } from "node:path";
import { isOnCalendar, latestYear } from "@switchback/site";
import { Failure, Status } from "../failure.ts";
import { createFile } from "../files/gate.ts";
import { displayPath } from "../files/paths.ts";
import { ownInputPath } from "../inputs/personal-inputs.ts";
import { alignColumns } from "../terminal/columns.ts";
import { print, warn } from "../terminal/output.ts";
import { commandName } from "../workspace/command-name.ts";
import { type Home, requireRepository } from "../workspace/home.ts";
import { type PackageManager, packageManagerOf } from "../workspace/package-manager.ts";
import { fullName, listPuzzles, OWN_PRIORITY, type PuzzleEntry, puzzleEntry } from "../workspace/puzzles.ts";
import { manifestText, parseManifest, settingsIn } from "../workspace/settings.ts";
import { ownTemplate, shippedTemplate, textsIn } from "../workspace/template.ts";
import { runPackageManager } from "../workspace/tools.ts";
import { readArguments, showHelp } from "./arguments.ts";

const FLAGS = {
  year: {
    kind: "count",
    placeholder: "YEAR",
    about: "The puzzle's year (default: `defaultYear` in the root package.json, else the latest).",
  },
} as const;

const USAGE = "Usage: switchback new <name>   add a puzzle package, such as day05-print-queue";
const NAME = /^[a-z\d]+(-[a-z\d]+)*$/;
const DAY_PREFIX = /^day-?(\d{1,2})(?:-|$)/;

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS);
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`new`");
  if (words.length !== 1) throw new Failure(USAGE);
  const entry = entryFor(home, words[0], flags.year);
  const manager = await packageManagerOf(home);
  for (const [path, text] of filesFor(home, entry, titleOf(words[0]), manager)) createFile(path, text);
  if (home.kind === "workspace") {
    const isLinked = await runPackageManager(home, ["install", "--no-frozen-lockfile", "--prefer-offline", "--silent"]);
    if (!isLinked) warn("`pnpm install` failed: run it again to link the new package.");
  }
  print(nextSteps(home, entry, manager));
  return Status.ok;
}

function entryFor(home: Home, typed: string, givenYear: number | undefined): PuzzleEntry {
  if (!NAME.test(typed) || typed.length > 80) {
    throw new Failure(
      `"${typed}" cannot name a puzzle: use lower-case words and digits joined by dashes, as in day05-print-queue.`,
    );
  }
  if (typed === "all" || (home.kind === "workspace" && existsSync(join(home.root, "packages", typed))))
    throw new Failure(`The name "${typed}" is taken.`);
  if (givenYear !== undefined && String(givenYear).length !== 4)
    throw new Failure("--year takes a year of four digits.");
  const day = Number(DAY_PREFIX.exec(typed)?.[1]) || undefined;
  const year = givenYear ?? (day && (settingsIn(home.root).defaultYear ?? latestYear()));

  const puzzles = listPuzzles(home);
  const own = puzzles.filter(({ priority }) => priority === OWN_PRIORITY);
  const twin = own.find((other) => other.year === year && (other.name === typed || (day && other.day === day)));
  if (twin) throw new Failure(`${fullName(twin)} exists already.${day ? " For another year, add --year." : ""}`);
  const name = year && puzzles.some((other) => other.name === typed) ? `${year}-${typed}` : typed;
  const folder = join(home.root, "puzzles", name);
  if (existsSync(join(folder, "package.json"))) throw new Failure(`${displayPath(folder)} exists already.`);
  return { ...puzzleEntry(home, name), year, day };
}

function titleOf(name: string): string {
  const words = (name.replace(DAY_PREFIX, "") || name).split("-");
  return words.map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");
}

/** The text of each file, by its path. The manifest is last, since a folder counts as a puzzle once it has one. */
function filesFor(home: Home, entry: PuzzleEntry, title: string, manager: PackageManager): Map<string, string> {
  const template = existsSync(join(ownTemplate(home), "puzzle")) ? ownTemplate(home) : shippedTemplate(home);
  const { name, year, day } = entry;
  const values = {
    name,
    title,
    solve: commandName(home, "solve", manager),
    bench: commandName(home, "bench", manager),
  };
  const files = new Map([[ownInputPath(entry), ""]]);
  for (const [part, target] of Object.entries({ inputs: entry.inputsFolder, puzzle: entry.folder })) {
    for (const [file, text] of textsIn(join(template, part))) {
      files.set(
        join(target, file),
        Object.entries(values).reduce((filled, [key, value]) => filled.replaceAll(`{{${key}}}`, value), text),
      );
    }
  }
  const path = join(entry.folder, "package.json");
  const manifest = parseManifest(files.get(path) ?? '{ "type": "module" }', join(template, "puzzle", "package.json"));
  files.delete(path);
  return files.set(
    path,
    manifestText({ ...manifest, switchback: year ? { ...manifest.switchback, year, day } : manifest.switchback }),
  );
}

function nextSteps(home: Home, entry: PuzzleEntry, manager: PackageManager): string {
  const { name, year, day } = entry;
  const download =
    year && day && isOnCalendar({ year, day }) ? `, or run: ${commandName(home, "download", manager)} ${name}` : "";
  const steps = [
    ["  Paste the example into", displayPath(join(entry.inputsFolder, "example.txt"))],
    ["  Paste your input into", displayPath(ownInputPath(entry)) + download],
    ["  Write the solver in", displayPath(join(entry.folder, "src", "puzzle.ts"))],
    ["  Run it on every save with", `${commandName(home, "solve", manager)} ${name} --watch`],
  ];
  return [`Created ${fullName(entry)}.`, ...alignColumns(steps)].join("\n");
}
