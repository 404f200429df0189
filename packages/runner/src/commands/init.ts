// Makes the current folder a repository of puzzles. It keeps whatever the user has written, so running it again is safe.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure, Status } from "../failure.ts";
import { createFile, updateFile } from "../files/gate.ts";
import { pathWithin, userFolder } from "../files/paths.ts";
import { print, warn } from "../terminal/output.ts";
import { commandName } from "../workspace/command-name.ts";
import { type Home, ownManifest } from "../workspace/home.ts";
import { type PackageManager, packageManagerOf } from "../workspace/package-manager.ts";
import { type Manifest, manifestText, parseManifest } from "../workspace/settings.ts";
import { ownTemplate, readText, shippedTemplate, textsIn } from "../workspace/template.ts";
import { runPackageManager } from "../workspace/tools.ts";
import { readArguments, showHelp } from "./arguments.ts";

const USAGE = "Usage: switchback init   set up the current folder for puzzles of your own, overwriting nothing";

const COMMANDS = ["solve", "bench", "stress", "play", "generate", "new", "download", "submit", "test"];
const SCRIPTS = { ...Object.fromEntries(COMMANDS.map((name) => [name, `switchback ${name}`])), typecheck: "tsc" };
/** What `npm init` and `pnpm init` write to say that there is no test script. */
const NO_TEST_YET = 'echo "Error: no test specified" && exit 1';
/** Only a repository needs these, so they are not installed with Switchback itself. */
const TOOLS = ["@types/node", "es-toolkit", "esbuild", "fast-check", "typescript", "vitest"];
const ADD_OPTIONS = {
  npm: ["--save-dev", "--save-exact", "--include=dev", "--no-audit", "--no-fund"],
  // pnpm refuses a package with an install script until it is told whether to run it.
  pnpm: ["--save-dev", "--save-exact", "--allow-build=esbuild"],
  yarn: ["--dev", "--exact"],
  bun: ["--dev", "--exact"],
};
/** With no final slash, the rule for personal inputs also covers a link to a folder. */
const IGNORED = ["node_modules/", ".switchback/", ".turbo/", "*.cpuprofile", ".env", "inputs/*/private"];
/** VS Code replaces this with the folder that is open. */
const WORKSPACE_FOLDER = `\${workspaceFolder}/`;

export async function run(current: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, {});
  if (flags.help) return showHelp(USAGE, {});
  if (words.length > 0) throw new Failure(USAGE);
  const isInPuzzle =
    current.kind === "repository" && pathWithin(join(current.root, "puzzles"), userFolder()) !== undefined;
  if (current.kind === "workspace" || isInPuzzle)
    throw new Failure(`${current.root} is set up already: add a puzzle with \`${commandName(current, "new")}\`.`);

  const home: Home = { ...current, kind: "repository", root: userFolder() };
  const manifest = extendManifest(home);
  extendIgnoreRules(home);
  mendOldPaths(home);
  addTypeScriptProject(home);
  addLaunchConfiguration(home);
  for (const [name, text] of textsIn(shippedTemplate(home))) createFile(join(ownTemplate(home), name), text);
  const manager = await packageManagerOf(home);
  await installTools(home, manifest, manager);
  print(`Set up ${home.root}. New puzzles are copied from template/, which is yours to edit.`);
  print(`Add one with \`${commandName(home, "new", manager)} day01-some-title --year 2024\`.`);
  return Status.ok;
}

function extendManifest(home: Home): Manifest {
  const path = join(home.root, "package.json");
  const text = existsSync(path) ? readText(path) : '{ "private": true, "type": "module" }';
  const old = parseManifest(text, path);
  const scripts = { ...old.scripts };
  if (scripts.test === NO_TEST_YET) delete scripts.test;
  for (const [name, script] of Object.entries(SCRIPTS)) {
    scripts[name] ??= script;
    if (scripts[name] !== script) warn(`Kept your "${name}" script. Switchback's would be: ${script}`);
  }
  const manifest = { ...old, scripts, switchback: { ...old.switchback, root: true } };
  if (manifestText(manifest) !== manifestText(old))
    updateFile(path, manifestText(manifest, /^[ \t]+/m.exec(text)?.[0]));
  return manifest;
}

function extendIgnoreRules(home: Home): void {
  const path = join(home.root, ".gitignore");
  const text = existsSync(path) ? readText(path) : "";
  const missing = IGNORED.filter((rule) => !text.split(/\r?\n/).includes(rule));
  if (missing.length > 0) updateFile(path, `${text}${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}\n`);
}

/** Version 1 was installed as `switchback`. This corrects the paths into it that `init` wrote, and nothing around them. */
function mendOldPaths(home: Home): void {
  const written = [
    { file: "tsconfig.json", name: "tsconfig.json", toRoot: "./" },
    { file: "puzzles/tsconfig.json", name: "tsconfig.json", toRoot: "../" },
    { file: ".vscode/launch.json", name: "switchback.cjs", toRoot: WORKSPACE_FOLDER },
  ];
  for (const { file, name, toRoot } of written) {
    const path = join(home.root, file);
    if (!existsSync(path)) continue;
    const text = readText(path);
    const mended = text.replace(/"[^"\n]*node_modules\/switchback\/dist\/([\w.]+)"/g, (old, target) =>
      target === name ? JSON.stringify(installedFile(home, name, toRoot)) : old,
    );
    if (mended === text) continue;
    updateFile(path, mended);
    print(`Updated the path to Switchback in ${file}.`);
  }
}

/** If the root has a tsconfig.json of the user's own, ours goes into puzzles/, since editors use the nearest one. */
function addTypeScriptProject(home: Home): void {
  const path = join(home.root, "tsconfig.json");
  const ours = ["switchback-puzzles/dist/tsconfig.json", installedFile(home, "tsconfig.json", "./")];
  const hasOther = existsSync(path) && !ours.some((base) => readText(path).includes(base));
  const [folder, up] = hasOther ? [join(home.root, "puzzles"), "../"] : [home.root, "./"];
  const project = {
    extends: installedFile(home, "tsconfig.json", up),
    include: [`${up}puzzles/*/src`, `${up}lib`, `${up}template`],
    exclude: [`${up}**/*.test.ts`, `${up}**/*.fixture.ts`],
  };
  if (createFile(join(folder, "tsconfig.json"), manifestText(project)) && hasOther)
    warn("Kept your tsconfig.json. Check the puzzles' types with: tsc --project puzzles");
}

/** Copies the workspace's launch configuration for VS Code, and makes it start the installed command. */
function addLaunchConfiguration(home: Home): void {
  const launch = JSON.parse(readText(join(home.scripts, "launch.json")));
  launch.configurations[0].program = installedFile(home, "switchback.cjs", WORKSPACE_FOLDER);
  createFile(join(home.root, ".vscode", "launch.json"), manifestText(launch));
}

/** Returns the path of a shipped file. It starts with `toRoot` for a local install, and is absolute for a global one. */
function installedFile(home: Home, name: string, toRoot: string): string {
  const local = `node_modules/switchback-puzzles/dist/${name}`;
  return existsSync(join(home.root, local)) ? toRoot + local : join(home.scripts, name).replaceAll("\\", "/");
}

/** Installs the tools that the user's package.json lacks, at the versions that Switchback is tested with. */
async function installTools(
  home: Home,
  { dependencies, devDependencies }: Manifest,
  manager: PackageManager,
): Promise<void> {
  const declared = { ...dependencies, ...devDependencies };
  const versions = ownManifest(home).devDependencies ?? {};
  const missing = TOOLS.filter((name) => !(name in declared)).map((name) => `${name}@${versions[name]}`);
  if (missing.length === 0) return;
  const args = ["add", ...ADD_OPTIONS[manager], ...missing];
  warn(`${manager} ${args.join(" ")}`);
  if (!(await runPackageManager(home, args)))
    throw new Failure(`${manager} could not install the tools. Mend the cause, and run init again.`);
}
