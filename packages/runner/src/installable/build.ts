// Builds dist/, the package that npm installs: the command, the puzzles with their shipped inputs, and the libraries.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import type { BuildOptions } from "esbuild";
import { bundle, commonOptions, moduleOptions, runnerOptions } from "../../bin/bundles.cjs";
import { pageScriptOf } from "../workspace/compile.ts";
import { listPuzzles } from "../workspace/puzzles.ts";
import { settingsIn } from "../workspace/settings.ts";

const LIBRARIES = ["bitset", "graph", "grid", "math", "search"];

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
  buildTypes();
}

async function buildCommand(): Promise<void> {
  const options = runnerOptions(root, dist);
  const { cli: _workspaceEntry, ...scripts } = options.entryPoints as Record<string, string>;
  await write({ ...options, entryPoints: { ...scripts, switchback: "./packages/runner/src/installable/main.ts" } });
}

async function buildPuzzles(): Promise<void> {
  const home = { kind: "workspace", root, scripts: dist } as const;
  for (const entry of listPuzzles(home)) {
    const { name, folder, inputsFolder } = entry;
    const target = join(dist, "puzzles", name);
    // Its npm packages are compiled in, since they are not installed with it.
    await write({ ...moduleOptions(places, join(folder, "src", "puzzle.ts"), target), plugins: [] });
    const page = await pageScriptOf(home, entry);
    if (page !== undefined) writeFileSync(join(target, "page.js"), page);
    writeFileSync(join(target, "package.json"), JSON.stringify({ switchback: settingsIn(folder) }));
    if (!existsSync(inputsFolder)) continue;
    cpSync(inputsFolder, join(dist, "inputs", name), {
      recursive: true,
      filter: (path) => path !== join(inputsFolder, "private"),
    });
  }
}

/** Split, so that a class which two libraries share is one class. */
async function buildLibraries(): Promise<void> {
  const entryPoints = Object.fromEntries(LIBRARIES.map((library) => [library, sourceOf(library)]));
  await write({ ...commonOptions(places), entryPoints, outdir: join(dist, "lib"), format: "esm", splitting: true });
}

function buildTypes(): void {
  const types = join(dist, "types");
  const config = join(dist, "tsconfig.json");
  const paths = Object.fromEntries(LIBRARIES.map((library) => [`@switchback/${library}`, [sourceOf(library)]]));
  const emit = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: join(root, "packages"),
    outDir: types,
  };
  const project = {
    extends: "../tsconfig.base.json",
    compilerOptions: { ...emit, paths },
    files: LIBRARIES.map(sourceOf),
  };
  writeFileSync(config, JSON.stringify(project));
  execFileSync(process.execPath, [join(root, "node_modules", "typescript", "bin", "tsc"), "--project", config], {
    stdio: "inherit",
  });
  rmSync(config);

  for (const file of readdirSync(types, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".d.ts"),
  )) {
    const path = join(types, file);
    const toTop = relative(dirname(path), types).split(sep).join("/");
    const declarations = readFileSync(path, "utf8").replace(/"@switchback\/(\w+)"/g, `"${toTop}/$1/src/index.js"`);
    writeFileSync(path, declarations.replace(/"(\.[^"]*)\.ts"/g, '"$1.js"'));
  }
}

async function write(options: BuildOptions): Promise<void> {
  for (const { path, contents, text } of (await bundle(options)).outputs) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}
