// Lists the paths on the way to an imported file that could be links. Pointing such a link elsewhere, as `npm link` does,
// changes what the import loads although no source has changed.
const fs = require("node:fs");
const { isBuiltin } = require("node:module");
const { isAbsolute, join, resolve, sep } = require("node:path");
const { folderAndAbove } = require("./build-inputs.cjs");
const { IMPORTABLE } = require("./stamps.cjs");

/** These imports are aliases for files, so they are never looked up in node_modules. */
const ALIASED = /^(@switchback|switchback-puzzles|#lib)\//;

/**
 * Returns the paths that are looked up to resolve one import. It leaves out links in the user's own folders, which the
 * stamps of those folders cover, and links inside pnpm's store, which change only when the lockfile does.
 * @param {string} root
 * @param {string} folder The folder of the importing file.
 * @param {string} specifier
 * @returns {string[]}
 */
function waysTo(root, folder, specifier) {
  if (isBuiltin(specifier) || ALIASED.test(specifier) || folder.split(sep).includes(".pnpm")) return [];
  /** @type {(path: string) => boolean} */
  const isInRoot = (path) => `${path}${sep}`.startsWith(join(root, sep));
  if (specifier[0] === "." || isAbsolute(specifier)) {
    const path = resolve(folder, specifier);
    return isInRoot(path) || folder.split(sep).includes("node_modules") ? [] : withEndings(path);
  }
  const name = specifier.split("/", specifier[0] === "@" ? 2 : 1).join("/");
  const stores = folderAndAbove(folder)
    .map((each) => join(each, "node_modules"))
    .filter((store) => !isInRoot(store) || fs.existsSync(store));
  const nearest = stores.findIndex((store) => fs.existsSync(join(store, name)));
  // No package has this name, so it is an alias from tsconfig.json or package.json, and may stand for any package.
  if (nearest === -1) return stores.flatMap((store) => [store, join(store, name), ...packagesIn(store)]);
  const within = name === specifier ? [] : withEndings(join(stores[nearest], specifier));
  return [...stores.slice(0, nearest + 1).map((store) => join(store, name)), ...within];
}

/**
 * An import may leave out the ending of its file's name.
 * @param {string} path
 * @returns {string[]}
 */
function withEndings(path) {
  return IMPORTABLE.test(path) ? [path, path.replace(/js$/, "ts")] : [path, `${path}.ts`, `${path}.js`];
}

/**
 * @param {string} store A node_modules folder, or a scope in one.
 * @returns {string[]}
 */
function packagesIn(store) {
  const names = fs.existsSync(store) ? fs.readdirSync(store).filter((name) => name[0] !== ".") : [];
  return names.flatMap((name) => (name[0] === "@" ? packagesIn(join(store, name)) : join(store, name)));
}

module.exports = { waysTo };
