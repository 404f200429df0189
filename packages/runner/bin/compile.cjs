// Keeps compiled code in step with its sources. While nothing has changed this costs one `stat` a file, and esbuild
// is not even loaded.
const { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const { dirname, join, relative } = require("node:path");

/** @typedef {typeof import("./bundles.cjs")} Bundles */

/**
 * Compiles the runner, and returns the folder of its scripts.
 * @param {string} root
 * @returns {Promise<string>}
 */
function compileRunner(root) {
  return refresh(root, "runner", (bundles, folder) => bundles.runnerOptions(root, folder));
}

/**
 * Compiles a puzzle or a benchmark, and returns the path of the module.
 * @param {string} root
 * @param {string} source
 * @returns {Promise<string>}
 */
async function compileModule(root, source) {
  const name = relative(root, source);
  const folder = await refresh(root, name, (bundles, out) => bundles.moduleOptions(root, source, out));
  return join(folder, "module.cjs");
}

/**
 * @param {string} root
 * @param {string} name
 * @param {(bundles: Bundles, folder: string) => import("esbuild").BuildOptions} optionsFor
 * @returns {Promise<string>}
 */
async function refresh(root, name, optionsFor) {
  const folder = join(root, "node_modules", ".cache", "switchback", name);
  const stampsFile = join(folder, "stamps.json");
  if (isFresh(root, stampsFile)) return folder;

  const startedAt = Date.now();
  const bundles = require(join(root, "packages", "runner", "bin", "bundles.cjs"));
  const { outputs, sources } = await bundles.bundle(optionsFor(bundles, folder));
  for (const { path, contents } of outputs) replaceFile(path, contents);

  /** @type {string[]} */
  const watched = [...sources, "pnpm-lock.yaml", "packages/runner/bin/bundles.cjs"];
  const stamps = watched.map((path) => {
    const stamp = stampOf(join(root, path));
    // A file saved during the build may have been read before the save, so it must not count as seen.
    return [path, stamp >= startedAt ? 0 : stamp];
  });
  replaceFile(stampsFile, JSON.stringify(stamps));
  return folder;
}

/**
 * @param {string} root
 * @param {string} stampsFile
 * @returns {boolean}
 */
function isFresh(root, stampsFile) {
  try {
    /** @type {[string, number][]} */
    const stamps = JSON.parse(readFileSync(stampsFile, "utf8"));
    return stamps.every(([path, stamp]) => stampOf(join(root, path)) === stamp);
  } catch {
    return false;
  }
}

/**
 * The time of the last change, which unlike the modification time cannot be set back by a copy or a restore.
 * @param {string} path
 * @returns {number}
 */
function stampOf(path) {
  return statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? -1;
}

/**
 * Another run may be reading the old file.
 * @param {string} path
 * @param {string | Uint8Array} contents
 * @returns {void}
 */
function replaceFile(path, contents) {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

module.exports = { compileRunner, compileModule };
