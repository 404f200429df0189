import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { BuildRoots } from "../../bin/bundles.cjs";
import { bundlerIn, refresh } from "../../bin/compile.cjs";
import type { Sources } from "../../bin/run-esbuild.cjs";
import { causeOf, Failure, Status } from "../failure.ts";
import { createFile } from "../files/gate.ts";
import { pathWithin } from "../files/paths.ts";
import { type Home, toolsOf } from "./home.ts";
import type { PuzzleEntry } from "./puzzles.ts";

const buildRootsOf = (home: Home): BuildRoots => ({ root: home.root, tools: toolsOf(home) });

/** The bundler is loaded on demand, since most runs compile nothing. */
const bundlerOf = (home: Home): typeof import("../../bin/bundles.cjs") => require(bundlerIn(toolsOf(home)));

/** The path of a compiled puzzle or benchmark. The code there stays the same when its source is edited. */
export async function compile(home: Home, source: string): Promise<string> {
  const places = buildRootsOf(home);
  const name = relative(home.root, source);
  const folder = await refresh(places, name, ({ moduleOptions }, out) => moduleOptions(places, source, out)).catch(
    fail,
  );
  return join(folder, "module.cjs");
}

export async function compilePuzzle(home: Home, { folder, isInstalled }: PuzzleEntry): Promise<string> {
  return isInstalled ? join(folder, "module.cjs") : compile(home, join(folder, "src", "puzzle.ts"));
}

/**
 * Compiles a source from an earlier revision, which has been copied to `repository`. `root` is the home's root within
 * that copy. In the workspace, the shared packages also come from the copy. An import from outside the copy is refused,
 * because it would mix today's code into the earlier revision.
 */
export async function compileCopy(
  home: Home,
  { repository, root }: { repository: string; root: string },
  source: string,
): Promise<string> {
  const { bundle, moduleOptions } = bundlerOf(home);
  const folder = `${source}.build`;
  const places = buildRootsOf({ ...home, root });
  const { outputs, sources } = await bundle(moduleOptions(places, source, folder)).catch(fail);
  const allowed = [repository, places.tools, join(places.tools, "packages")].map((each) => realpathSync(each));
  const stray = Object.keys(sources).find(
    (file) => !file.split(sep).includes("node_modules") && !allowed.some((each) => pathWithin(each, file)),
  );
  if (stray) throw new Failure(`${stray} is outside the git repository, so its earlier version is not known.`);
  for (const { path, text } of outputs) createFile(path, text);
  return join(folder, "module.cjs");
}

export async function importsOf(home: Home, source: string): Promise<Sources> {
  const { bundle, moduleOptions } = bundlerOf(home);
  const options = { ...moduleOptions(buildRootsOf(home), source, home.root), treeShaking: false };
  return (await bundle(options).catch(fail)).sources;
}

/** The script of a puzzle's web page, if it has one. */
export async function pageScriptOf(home: Home, { folder, isInstalled }: PuzzleEntry): Promise<string | undefined> {
  const path = isInstalled ? join(folder, "page.js") : join(folder, "src", "page", "main.ts");
  if (!existsSync(path)) return undefined;
  if (isInstalled) return readFileSync(path, "utf8");
  return (await bundlerOf(home).browserScript(buildRootsOf(home), path).catch(fail)).text;
}

/** A compile error ends the command with the status of a wrong answer. Other errors, such as a full disk, carry their own. */
function fail(error: Error & { status?: Status }): never {
  throw new Failure(causeOf(error), error.status ?? Status.wrong);
}
