// Makes the current folder a repository of puzzles. It only ever adds, so running it again is safe.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure, Status } from "../failure.ts";
import { createFile, updateFile } from "../files/gate.ts";
import { pathWithin, userFolder } from "../files/paths.ts";
import { print, warn } from "../terminal/output.ts";
import { commandName, type Home, ownManifest, packageManagerOf } from "../workspace/home.ts";
import { type Manifest, manifestText, parseManifest } from "../workspace/settings.ts";
import { ownTemplate, readText, shippedTemplate, textsIn } from "../workspace/template.ts";
import { runPackageManager } from "../workspace/tools.ts";
import { readArguments, showHelp } from "./arguments.ts";

const USAGE = "Usage: switchback init   set up the current folder for puzzles of your own, overwriting nothing";

const COMMANDS = ["solve", "bench", "play", "generate", "new", "download", "submit", "test"];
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
  addTypeScriptProject(home);
  addLaunchConfiguration(home);
  for (const [name, text] of textsIn(shippedTemplate(home))) createFile(join(ownTemplate(home), name), text);
  await installTools(home, manifest);
  print(`Set up ${home.root}. New puzzles are copied from template/, which is yours to edit.`);
  print(`Add one with \`${commandName(home, "new")} day01-some-title --year 2024\`.`);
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

/** Editors take the nearest tsconfig.json, so beside one of the user's own, the puzzles get theirs. */
function addTypeScriptProject(home: Home): void {
  const path = join(home.root, "tsconfig.json");
  const hasOther = existsSync(path) && !readText(path).includes("switchback/dist/tsconfig.json");
  const [folder, up] = hasOther ? [join(home.root, "puzzles"), "../"] : [home.root, "./"];
  const project = {
    extends: installedFile(home, "tsconfig.json", up).replaceAll("\\", "/"),
    include: [`${up}puzzles/*/src`, `${up}lib`, `${up}template`],
    exclude: [`${up}**/*.test.ts`, `${up}**/*.fixture.ts`],
  };
  if (createFile(join(folder, "tsconfig.json"), manifestText(project)) && hasOther)
    warn("Kept your tsconfig.json. Check the puzzles' types with: tsc --project puzzles");
}

/** The workspace's own, with the installed command for its program. */
function addLaunchConfiguration(home: Home): void {
  const launch = JSON.parse(readText(join(home.scripts, "launch.json")));
  launch.configurations[0].program = installedFile(home, "switchback.cjs", `\${workspaceFolder}/`);
  createFile(join(home.root, ".vscode", "launch.json"), manifestText(launch));
}

/** A path that starts with `toRoot`, unless the command is a global one, which has no copy in this folder. */
function installedFile(home: Home, name: string, toRoot: string): string {
  const local = `node_modules/switchback/dist/${name}`;
  return existsSync(join(home.root, local)) ? toRoot + local : join(home.scripts, name);
}

/** At the versions that Switchback is tested with, unless the user has chosen others. */
async function installTools(home: Home, { dependencies, devDependencies }: Manifest): Promise<void> {
  const declared = { ...dependencies, ...devDependencies };
  const versions = ownManifest(home).devDependencies ?? {};
  const missing = TOOLS.filter((name) => !(name in declared)).map((name) => `${name}@${versions[name]}`);
  if (missing.length === 0) return;
  const manager = packageManagerOf(home);
  const args = ["add", ...ADD_OPTIONS[manager], ...missing];
  warn(`${manager} ${args.join(" ")}`);
  if (!(await runPackageManager(home, args)))
    throw new Failure(`${manager} could not install the tools. Mend the cause, and run init again.`);
}
