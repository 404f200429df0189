import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileModule, compileOnce, compilePage, findImports } from "../../bin/compile.cjs";
import { causeOf, Failure, Status } from "../failure.ts";
import { type Home, toolsOf } from "./home.ts";
import type { PuzzleEntry } from "./puzzles.ts";

/** The path of a compiled puzzle or benchmark. The code there stays the same when its source is edited. */
export function compile(home: Home, source: string): Promise<string> {
  return compileModule({ root: home.root, tools: toolsOf(home) }, source).catch(fail);
}

export async function compilePuzzle(home: Home, { folder, isInstalled }: PuzzleEntry): Promise<string> {
  return isInstalled ? join(folder, "module.cjs") : compile(home, join(folder, "src", "puzzle.ts"));
}

/** Compiles a source in a copy of the user's folder. In the workspace, the shared packages are the copy's too. */
export function compileCopy(home: Home, root: string, source: string): Promise<string> {
  const tools = toolsOf(home);
  return compileOnce({ root, tools: home.kind === "workspace" ? root : tools }, source, tools).catch(fail);
}

export function importsOf(home: Home, source: string): ReturnType<typeof findImports> {
  return findImports({ root: home.root, tools: toolsOf(home) }, source).catch(fail);
}

/** The script of a puzzle's web page, if it has one. */
export async function pageScriptOf(home: Home, { folder, isInstalled }: PuzzleEntry): Promise<string | undefined> {
  const path = isInstalled ? join(folder, "page.js") : join(folder, "src", "page", "main.ts");
  if (!existsSync(path)) return undefined;
  return isInstalled
    ? readFileSync(path, "utf8")
    : compilePage({ root: home.root, tools: toolsOf(home) }, path).catch(fail);
}

/** Code that does not compile is wrong. An error with another cause brings its own status. */
function fail(error: Error & { status?: Status }): never {
  throw new Failure(causeOf(error), error.status ?? Status.wrong);
}
