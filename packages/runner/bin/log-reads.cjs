// `pnpm test` has Node load this first in every process and thread. In a puzzle's tests it logs each path that is read
// through `node:fs`, by the test, the solver, Vite or the check of a build's stamps. reads.cjs says what the log is for.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { tmpdir } = require("node:os");
const { join, resolve, sep } = require("node:path");
const { fileURLToPath } = require("node:url");

const READERS = ["access", "copyFile", "cp", "exists", "lstat", "open", "opendir", "readdir", "readFile", "stat"];
/** The system makes up these files anew for each read. */
const VIRTUAL = /^\/(dev|proc|sys)\/(?!shm\/)/;
const LISTERS = ["opendir", "readdir"];

/**
 * @param {string} log
 * @returns {void}
 */
function logReads(log) {
  const { findingOf } = require("./reads.cjs");
  const root = join(__dirname, "..", "..", "..");
  // These two are not logged, because adding a day changes them without changing any other day's result. Turbo already
  // hashes the entries of the lockfile that a package depends on.
  const shared = [join(root, "puzzles"), join(root, "pnpm-lock.yaml")];
  // Nor are pnpm's store and the files that the run itself makes. The temporary folder holds only such files, because
  // `pnpm test` gives each run an empty one.
  const made = [`${sep}node_modules${sep}.`, `${sep}.turbo`, tmpdir()];
  const seen = new Set();
  let isLogging = false;

  /** @type {(kind: import("./reads.cjs").Kind, file: unknown, options?: { recursive?: boolean }) => void} */
  function note(kind, file, options) {
    if (isLogging || !(typeof file === "string" || file instanceof URL || Buffer.isBuffer(file))) return;
    const path = resolve(file instanceof URL ? fileURLToPath(file) : String(file));
    if (kind === "entries" && options?.recursive) {
      for (const folder of foldersIn(path)) note(kind, folder, options);
    }
    if (
      seen.has(kind + path) ||
      VIRTUAL.test(path) ||
      shared.includes(path) ||
      made.some((part) => path.includes(part))
    )
      return;
    seen.add(kind + path);
    quietly(() => fs.appendFileSync(log, `${JSON.stringify([kind, path, findingOf(kind, path)])}\n`));
  }

  /** @type {(path: string) => string[]} */
  function foldersIn(path) {
    const entries = quietly(() => (fs.existsSync(path) ? fs.readdirSync(path, { withFileTypes: true }) : []));
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
  }

  /** @type {<Result>(read: () => Result) => Result} Keeps the log's own reads out of the log. */
  function quietly(read) {
    isLogging = true;
    try {
      return read();
    } finally {
      isLogging = false;
    }
  }

  /** @type {(owner: object, name: string, kind: import("./reads.cjs").Kind) => void} */
  function watch(owner, name, kind) {
    const original = Reflect.get(owner, name);
    if (!original) return;
    const watched = new Proxy(original, {
      apply(target, self, args) {
        note(kind, args[0], args[1]);
        return Reflect.apply(target, self, args);
      },
    });
    Reflect.set(owner, name, watched);
  }

  for (const name of READERS) {
    const kind = LISTERS.includes(name) ? "entries" : "file";
    watch(fs, name, kind);
    watch(fs, `${name}Sync`, kind);
    watch(fs.promises, name, kind);
  }
  syncBuiltinESMExports();
}

// A package's test script starts in its folder, and hands the log's name down to whatever it starts.
if (!process.env.SWITCHBACK_READS && process.env.npm_lifecycle_event === "test") {
  const log = resolve(require("./reads.cjs").LOG_FILE);
  if (fs.existsSync(log)) process.env.SWITCHBACK_READS = log;
}
if (process.env.SWITCHBACK_READS) logReads(process.env.SWITCHBACK_READS);
