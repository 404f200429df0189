// Decides which puzzles or packages a `bench` command line names.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../failure.ts";
import { pathWithin } from "../../files/paths.ts";
import type { Home } from "../../workspace/home.ts";
import { listPuzzles } from "../../workspace/puzzles.ts";
import type { CommandLine } from "../arguments.ts";
import { type Group, groupOf, type Target, targetOf } from "../target.ts";
import type { BENCH_FLAGS } from "./flags.ts";

export type Scope = PuzzleScope | PackageScope | ManyScope;

/** `bench <puzzle> [input…]` */
export type PuzzleScope = { kind: "puzzle" } & Pick<Target, "entry" | "request">;

/** `bench <package> [topic…]`. With no topics, all of the package's benchmarks are measured. */
export type PackageScope = { kind: "package"; folder: string; topics: string[] };

/** A group is `bench <year>` or `bench all`, which time only the defaults. Everything is a bare `bench`. */
export type ManyScope = { kind: "group" | "everything" } & Group;

export function chooseScope(home: Home, line: CommandLine<typeof BENCH_FLAGS>): Scope {
  const { flags } = line;
  const scope = namedScope(home, line);
  if (scope.kind === "puzzle") {
    const { isInstalled, name } = scope.entry;
    if (flags.readme && isInstalled) throw new Failure(`--readme is for your own puzzles, not for ${name}.`);
    return scope;
  }
  // Only a single puzzle can have options of its own, so any unknown option is a mistake.
  line.withOptions({});
  if (flags.param) throw new Failure("--param needs a puzzle's name.");
  if (scope.kind === "package") return scope;
  if (flags.sizes) throw new Failure("--sizes needs a puzzle's name.");
  if (flags.variant || flags.vs) throw new Failure("--variant and --vs need a puzzle's name.");
  if (scope.kind === "group" && flags.readme && (!/^\d{4}$/.test(scope.title) || flags.part || flags.examples))
    throw new Failure(
      "--readme writes the table of one whole year, as in `bench 2018 --readme`, or of one puzzle's ladder.",
    );
  if (scope.kind === "everything" && flags.part) throw new Failure("--part needs a puzzle's name, a year or `all`.");
  return scope;
}

function namedScope(home: Home, line: CommandLine<typeof BENCH_FLAGS>): Scope {
  const shared = namedPackage(
    home,
    line.words.map(({ text }) => text),
  );
  if (shared) return shared;
  const group = groupOf(home, line.words);
  if (group) return { kind: "group", ...group };
  const target = targetOf(home, line);
  if (target) return { kind: "puzzle", ...target };
  return { kind: "everything", title: "Switchback", entries: listPuzzles(home) };
}

/** Finds a shared package that has benchmarks, either by its name or because the command runs inside its folder. */
function namedPackage(home: Home, words: readonly string[]): PackageScope | undefined {
  if (home.kind !== "workspace") return undefined;
  const packages = join(home.root, "packages");
  const here = pathWithin(packages, process.cwd());
  const [name, ...topics] = here ? [here, ...words] : words;
  if (!name || !existsSync(join(packages, name, "bench"))) return undefined;
  return { kind: "package", folder: join(packages, name), topics };
}
