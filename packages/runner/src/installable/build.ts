// Builds dist/, the package that npm installs: the command, the puzzles with their shipped inputs, the libraries, and
// what a user's own repository needs.
//
// When npm installs from a git URL, it does not link the workspace's packages. This script therefore imports none of
// them, and the bundler finds them through its aliases.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { BuildOptions } from "esbuild";
import { aliasesIn, LIBRARIES } from "../../bin/aliases.cjs";
import {
  browserScript,
  bundle,
  commonOptions,
  LOADED_ON_DEMAND,
  moduleOptions,
  runnerOptions,
} from "../../bin/bundles.cjs";
import { buildTypes } from "./types.ts";

const FOR_PUZZLES = [...LIBRARIES, "puzzle", "pictures"];

const root = process.cwd();
const places = { root, tools: root };
const dist = join(root, "dist");
const sourceOf = (library: string): string => join(root, "packages", library, "src", "index.ts");

// npm runs `prepare` when it installs from a git URL. pnpm runs it on every install of the workspace, which needs no build.
const isWorkspaceInstall =
  process.env.npm_lifecycle_event === "prepare" && basename(process.env.npm_execpath ?? "").includes("pnpm");
if (!isWorkspaceInstall) {
  rmSync(dist, { recursive: true, force: true });
  await buildCommand();
  await buildPuzzles();
  await buildLibraries();
  await buildPackages();
  const sources = aliasesIn(root);
  const isPublished = (name: string): boolean => [...FOR_PUZZLES, "testing"].includes(name.split("/")[1]);
  buildTypes(root, sources, Object.keys(sources).filter(isPublished));
}

async function buildCommand(): Promise<void> {
  const options = runnerOptions(root, dist);
  const { cli: _workspaceEntry, ...scripts } = options.entryPoints as Record<string, string>;
  await write({ ...options, entryPoints: { ...scripts, switchback: "./packages/runner/src/installable/main.ts" } });
  cpSync(join(root, ".vscode", "launch.json"), join(dist, "launch.json"));
}

async function buildPuzzles(): Promise<void> {
  for (const name of readdirSync(join(root, "puzzles"))) {
    const [folder, inputsFolder] = [join(root, "puzzles", name), join(root, "inputs", name)];
    if (!existsSync(join(folder, "package.json"))) continue;
    const target = join(dist, "puzzles", name);
    // The puzzle's npm packages are bundled with it, since they are not installed with Switchback.
    await write({ ...moduleOptions(places, join(folder, "src", "puzzle.ts"), target), plugins: [] });
    const page = join(folder, "src", "page", "main.ts");
    if (existsSync(page)) writeFileSync(join(target, "page.js"), (await browserScript(places, page)).text);
    const { switchback } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8").trim());
    writeFileSync(join(target, "package.json"), JSON.stringify({ switchback }));
    if (!existsSync(inputsFolder)) continue;
    cpSync(inputsFolder, join(dist, "inputs", name), {
      recursive: true,
      filter: (path) => path !== join(inputsFolder, "private"),
    });
  }
}

/** Shared code goes into chunks of its own, so that a class which two libraries use exists only once. */
async function buildLibraries(): Promise<void> {
  const entryPoints = Object.fromEntries(LIBRARIES.map((library) => [library, sourceOf(library)]));
  await write({ ...commonOptions(places), entryPoints, outdir: join(dist, "lib"), format: "esm", splitting: true });
}

/** dist/packages/ is laid out as in the workspace, so that a user's puzzle is compiled by the same code from the same sources. */
async function buildPackages(): Promise<void> {
  const copy = (path: string, filter?: (file: string) => boolean): void =>
    cpSync(join(root, "packages", path), join(dist, "packages", path), { recursive: true, filter });
  for (const name of FOR_PUZZLES) {
    copy(`${name}/src`, (file) => !/\.(test|fixture)\.ts$/.test(file));
    copy(`${name}/package.json`);
  }
  for (const name of LIBRARIES) copy(`${name}/README.md`);
  copy("runner/bin");
  copy("runner/template");

  // The testing package imports much of the runner, whose sources are not shipped, so it is shipped as a bundle.
  const testing = join(dist, "packages", "testing");
  await write({
    ...commonOptions(places),
    entryPoints: [sourceOf("testing")],
    outdir: join(testing, "src"),
    format: "esm",
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    define: { __filename: "import.meta.filename" },
    external: [...LOADED_ON_DEMAND, "vitest"],
  });
  writeFileSync(join(testing, "package.json"), JSON.stringify({ type: "module", exports: "./src/index.js" }));
}

async function write(options: BuildOptions): Promise<void> {
  for (const { path, contents, text } of (await bundle(options)).outputs) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}
