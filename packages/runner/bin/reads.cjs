// Turbo knows which files a package holds, but a puzzle's tests may read any others. So their reads are logged, each
// with what it found. Turbo's key for a puzzle includes a random token, which is replaced once a logged read would find
// something else. The log holds every run since then, because turbo may replay any of them.
const fs = require("node:fs");
const { join, sep } = require("node:path");
const { targetOf } = require("./stamps.cjs");

/** @typedef {"file" | "entries"} Kind Whether a path was opened or looked up, or else listed as a folder. */

/** Both are in the puzzle's folder. turbo.json names the token too. */
const TOKEN_FILE = join(".turbo", "reads.token");
const LOG_FILE = join(".turbo", "reads.log");

/**
 * What a read finds: where the path leads, and the file's last change or the folder's entries.
 * @param {Kind} kind
 * @param {string} path
 * @returns {string}
 */
function findingOf(kind, path) {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) return "absent";
    if (!stats.isDirectory()) {
      // pnpm installs hard links, so any other project's install moves the change time of a file in its store.
      const target = targetOf(path);
      return `${target} ${target.split(sep).includes(".pnpm") ? `${stats.size} ${stats.mtimeMs}` : stats.ctimeMs}`;
    }
    const entries = kind === "entries" ? fs.readdirSync(path).filter((name) => name[0] !== ".") : [];
    return `${targetOf(path)} ${entries.join("/")}`;
  } catch {
    return "unreadable";
  }
}

/**
 * Makes turbo forget a puzzle's passes, unless all that they read is unchanged.
 * @param {string} folder
 * @returns {void}
 */
function expireChangedReads(folder) {
  const [token, log] = [join(folder, TOKEN_FILE), join(folder, LOG_FILE)];
  const lines = fs.existsSync(token) ? unchangedLines(log) : undefined;
  fs.mkdirSync(join(folder, ".turbo"), { recursive: true });
  if (!lines) fs.writeFileSync(token, require("node:crypto").randomUUID());
  fs.writeFileSync(log, (lines ?? []).map((line) => `${line}\n`).join(""));
}

/**
 * The log without its repeats, or nothing if it is out of date, absent or damaged.
 * @param {string} log
 * @returns {string[] | undefined}
 */
function unchangedLines(log) {
  try {
    const lines = [...new Set(fs.readFileSync(log, "utf8").split("\n"))].filter(Boolean);
    const reads = lines.map((line) => JSON.parse(line));
    return reads.every(([kind, path, finding]) => findingOf(kind, path) === finding) ? lines : undefined;
  } catch {
    return undefined;
  }
}

module.exports = { expireChangedReads, findingOf, LOG_FILE };
