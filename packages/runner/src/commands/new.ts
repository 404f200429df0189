import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HELP_FLAG, readArguments, showHelp } from "../arguments.ts";
import { causeOf, Failure, Status } from "../failure.ts";
import { displayPath } from "../files/paths.ts";
import { ownInputPath } from "../inputs/sources.ts";
import { alignColumns } from "../terminal/columns.ts";
import { print, warn } from "../terminal/output.ts";
import { type Home, requireRepository } from "../workspace/home.ts";
import { fullName, listPuzzles, OWN_PRIORITY, type PuzzleEntry, puzzleEntry } from "../workspace/puzzles.ts";
import { settingsIn } from "../workspace/settings.ts";
import { runPnpm } from "../workspace/tools.ts";

const FLAGS = {
  year: {
    kind: "count",
    placeholder: "YEAR",
    about: "The puzzle's year (default: `defaultYear` in the root package.json).",
  },
  ...HELP_FLAG,
} as const;

const USAGE = "Usage: switchback new <name>   add a puzzle package, such as day05-print-queue";
const NAME = /^[a-z\d]+(-[a-z\d]+)*$/;
const DAY_PREFIX = /^day-?(\d{1,2})(?:-|$)/;

export async function newCommand(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS, {});
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`new`");
  if (words.length !== 1) throw new Failure(USAGE);
  const entry = entryFor(home, words[0], flags.year);
  try {
    scaffold(home, entry, titleOf(words[0]));
  } catch (error) {
    throw new Failure(`Cannot create ${entry.name}: ${causeOf(error)}.`);
  }
  const isLinked = await runPnpm(home, ["install", "--no-frozen-lockfile", "--prefer-offline", "--silent"]);
  if (!isLinked) warn("`pnpm install` failed: run it again to link the new package.");
  print(nextSteps(entry));
  return Status.ok;
}

function entryFor(home: Home, typed: string, givenYear: number | undefined): PuzzleEntry {
  if (!NAME.test(typed) || typed.length > 80) {
    throw new Failure(
      `"${typed}" cannot name a puzzle: use lower-case words and digits joined by dashes, as in day05-print-queue.`,
    );
  }
  if (typed === "all" || existsSync(join(home.root, "packages", typed)))
    throw new Failure(`The name "${typed}" is taken.`);
  if (givenYear !== undefined && String(givenYear).length !== 4)
    throw new Failure("--year takes a year of four digits.");
  const day = Number(DAY_PREFIX.exec(typed)?.[1]) || undefined;
  const year = givenYear ?? (day && settingsIn(home.root).defaultYear);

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

function scaffold(home: Home, entry: PuzzleEntry, title: string): void {
  const template = join(home.root, "packages", "runner", "template");
  const { name, year, day } = entry;
  const fill = (text: string): string => text.replaceAll("{{name}}", name).replaceAll("{{title}}", title);
  for (const [part, target] of Object.entries({ puzzle: entry.folder, inputs: entry.inputsFolder })) {
    for (const file of readdirSync(join(template, part), { recursive: true, encoding: "utf8" })) {
      if (!statSync(join(template, part, file)).isFile()) continue;
      const text = fill(readFileSync(join(template, part, file), "utf8"));
      const manifest = (): string =>
        `${JSON.stringify({ ...JSON.parse(text), switchback: year && { year, day } }, null, 2)}\n`;
      createIfAbsent(join(target, file), file === "package.json" ? manifest() : text);
    }
  }
  createIfAbsent(ownInputPath(entry), "");
}

function createIfAbsent(path: string, contents: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, contents, { flag: "wx" });
}

function nextSteps(entry: PuzzleEntry): string {
  const steps = [
    ["  Paste the example into", displayPath(join(entry.inputsFolder, "example.txt"))],
    [
      "  Paste your input into",
      `${displayPath(ownInputPath(entry))}${entry.day ? `, or run: pnpm download ${entry.name}` : ""}`,
    ],
    ["  Write the solver in", displayPath(join(entry.folder, "src", "puzzle.ts"))],
    ["  Run it on every save with", `pnpm solve ${entry.name} --watch`],
  ];
  return [`Created ${fullName(entry)}.`, ...alignColumns(steps)].join("\n");
}
