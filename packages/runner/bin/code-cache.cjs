// Keeps V8's bytecode beside a compiled script, so that a quick solve does not spend most of its time compiling.
// A build's folder is named after its contents, so the bytecode cannot be another script's. V8 itself rejects bytecode
// that is cut short or comes from another version of Node.
const { existsSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { Script } = require("node:vm");

/** An event, because a bundle has a copy of this file and its loader has another. */
const SAVE = /** @type {"exit"} */ ("switchback:save-bytecode");

/**
 * Runs a CommonJS script that has no dynamic `import`, and returns its exports.
 * @param {string} path
 * @param {string} source
 * @param {Record<string, unknown>} names What the script may refer to, such as `require`. They must be the same each time.
 * @returns {any}
 */
function runScript(path, source, names) {
  const cachePath = `${path}.bytecode`;
  const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
  const script = new Script(`(function (module, exports, ${Object.keys(names)}) {${source}\n})`, {
    filename: path,
    cachedData,
  });
  const isInBuild = existsSync(join(dirname(path), "..", "stamps.json"));
  if (isInBuild && script.cachedDataRejected !== false) process.on(SAVE, () => save(script, cachePath));
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, ...Object.values(names));
  return module.exports;
}

/**
 * `require` for one of the runner's own scripts.
 * @param {string} path
 * @returns {any}
 */
function requireCached(path) {
  const names = { require: require("node:module").createRequire(path), __dirname: dirname(path), __filename: path };
  return runScript(path, readFileSync(path, "utf8"), names);
}

/**
 * For each script that came without usable bytecode, stores that of every function that has run so far.
 * @returns {void}
 */
function saveBytecode() {
  process.emit(SAVE, 0);
}

/**
 * @param {Script} script
 * @param {string} path
 * @returns {void}
 */
function save(script, path) {
  try {
    writeFileSync(`${path}.${process.pid}`, script.createCachedData());
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // A folder that cannot be written only makes the next start slower.
  }
}

module.exports = { requireCached, runScript, saveBytecode };
