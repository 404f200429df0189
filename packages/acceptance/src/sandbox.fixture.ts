// A throwaway copy of the workspace, in which tests add puzzles and run the command line as a user would.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, vi } from "vitest";

export const repository = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "..");
export const SHIPPED = ["day23-long-walk", "multi-player-maze", "ricochet-robots"];
/** Those, and the later ones. A user's own puzzle has no description. */
export const ALL_SHIPPED = readdirSync(join(repository, "puzzles")).filter((name) => {
  const manifest = join(repository, "puzzles", name, "package.json");
  return SHIPPED.includes(name) || (existsSync(manifest) && readFileSync(manifest, "utf8").includes('"description"'));
});

const ROOT_FILES = [
  ".gitignore",
  ".vscode",
  "biome.json",
  "package.json",
  "pnpm-lock.yaml",
  "pnpm-workspace.yaml",
  "tsconfig.base.json",
  "tsconfig.json",
  "turbo.json",
  "vitest.config.ts",
];
const NOT_COPIED = ["node_modules", ".turbo", "private", "acceptance", "repository"];
/** What the run of these tests left in the environment, and any real token. */
const NOT_INHERITED = /^(AOC|ADVENT|TURBO|VITEST|SWITCHBACK|INIT_CWD|FORCE_COLOR|NODE_OPTIONS|npm_(lifecycle|package))/;

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "switchback-test-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function start(program, args, { cwd, env = {}, input = "" } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), NO_COLOR: "1", ...env } });
  const run = { child, stdout: "", stderr: "", all: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      run[stream] += text;
      run.all += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  run.ended = once(child, "close").then(([status]) => {
    const { stdout, stderr, all } = run;
    const jsonLines = stdout.split("\n").filter((line) => line.startsWith('{"'));
    return { status, stdout, stderr, all, records: jsonLines.map((line) => JSON.parse(line)) };
  });
  run.prints = (text) =>
    eventually(() => {
      if (!run.all.includes(text)) throw new Error(`waited for "${text}" in:\n${run.all}`);
    });
  return run;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

export function pnpm(args, options) {
  const path = process.env.npm_execpath ?? "pnpm";
  const [program, ...first] = /\.[cm]?js$/.test(path) ? [process.execPath, path] : [path];
  return start(program, [...first, "--silent", ...args], options).ended;
}

export function emptyFolder() {
  const root = temporaryFolder();
  const path = (name) => join(root, name);
  return {
    root,
    path,
    has: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name), "utf8"),
    remove: (name) => rmSync(path(name), { recursive: true, force: true }),
    write(name, contents) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), contents);
    },
    git: (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], {
        cwd: root,
        stdio: "pipe",
      }),
  };
}

/** The repository's own runner, compiled once for all sandboxes. */
const scripts = await createRequire(import.meta.url)("../../runner/bin/compile.cjs").compileRunner(repository);

/** Starts that runner at home in a sandbox. */
const SHARED_LAUNCHER = `const scripts = ${JSON.stringify(scripts)};
  require(scripts + "/cli.cjs").main({ kind: "workspace", root: __dirname, scripts });`;

/**
 * Its packages/ is a link to the repository's, unless a test needs `ownPackages` to change them. Without `linked`,
 * nothing is installed in the copy until its first pnpm command.
 */
export function sandbox({ puzzles = [], linked = true, ownPackages = !linked } = {}) {
  const files = emptyFolder();
  const { root, path } = files;
  const filter = (file) => !NOT_COPIED.includes(basename(file));
  const copy = (name) => cpSync(join(repository, name), path(name), { recursive: true, filter });
  for (const name of [...ROOT_FILES, ...puzzles.flatMap((each) => [`puzzles/${each}`, `inputs/${each}`])]) copy(name);
  if (ownPackages) copy("packages");
  else {
    symlinkSync(join(repository, "packages"), path("packages"), "junction");
    files.write("switchback.cjs", SHARED_LAUNCHER);
  }
  mkdirSync(path("puzzles"), { recursive: true });
  if (linked) linkModules(root);

  const box = {
    ...files,
    write(name, contents) {
      if (!ownPackages && name.startsWith("packages/")) throw new Error(`writing ${name} needs ownPackages`);
      files.write(name, contents);
    },
    /** `fields` is the inside of the `definePuzzle` call. */
    puzzle(name, fields, { inputs = {}, prelude = "", ...date } = {}) {
      const imports =
        'import { Declined, definePuzzle, integers, lines, ParseError, UNSOLVED } from "@switchback/puzzle";';
      const sources = {
        "package.json": JSON.stringify({ name, type: "module", switchback: date }),
        "src/puzzle.ts": `${imports}\n${prelude}\nexport default definePuzzle({ title: "T", ${fields} });\n`,
      };
      for (const [file, text] of Object.entries(sources)) {
        const target = `puzzles/${name}/${file}`;
        // Writing the same text again would cost a compilation.
        if (!box.has(target) || box.read(target) !== text) box.write(target, text);
      }
      for (const [file, text] of Object.entries(inputs)) box.write(`inputs/${name}/${file}`, text);
    },
    launcher: path(ownPackages ? "packages/runner/bin/switchback.cjs" : "switchback.cjs"),
    start(args, options) {
      const words = typeof args === "string" ? args.split(" ") : args;
      // No home of the real user's, so none of their token files either; and no proxy before a stand-in server.
      const home = { HOME: path("home"), USERPROFILE: path("home"), APPDATA: "", XDG_CONFIG_HOME: "" };
      // Extra certificates can triple the time that Node takes to start.
      const env = { ...home, no_proxy: "127.0.0.1", NODE_EXTRA_CA_CERTS: undefined, ...options?.env };
      return start(process.execPath, [box.launcher, ...words], { cwd: root, ...options, env });
    },
    run: (args, options) => box.start(args, options).ended,
    pnpm: (line, options) => pnpm(line.split(" "), { cwd: root, ...options }),
  };
  return box;
}

function linkModules(root) {
  mkdirSync(join(root, "node_modules"));
  for (const name of readdirSync(join(repository, "node_modules")).filter((each) => !each.startsWith("."))) {
    symlinkSync(join(repository, "node_modules", name), join(root, "node_modules", name), "junction");
  }
}

export const answersOf = ({ records }) => records.flatMap(({ parts = [] }) => parts.map(({ answer }) => answer));

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that nobody has reaped yet is dead all the same.
    return !(existsSync(`/proc/${pid}/stat`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch {
    return false;
  }
}
