// A stamp is the state of one path on which a build depends. The build is current while all its stamps are.
const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const { dirname, isAbsolute, join, relative, resolve, sep } = require("node:path");

/** The bundler reads these in a source's folder, and in every folder above it. */
const SETTINGS = ["package.json", "tsconfig.json", "jsconfig.json"];
const LOCKFILES = ["pnpm-lock.yaml", "package-lock.json", "yarn.lock", "bun.lock", "bun.lockb"];
const IMPORTABLE = /\.([cm]?[jt]sx?|json|css)$/;
/** These imports name their files without the help of node_modules. */
const ALIASED = /^(@?switchback|#lib)\//;

/**
 * The sources, and all that decides which files their imports mean and how they are compiled. A file that is absent may
 * appear, so it counts too, by itself or in its folder's entries.
 * @param {string} root
 * @param {string[]} entries The entry points, as they were named.
 * @param {import("./bundles.cjs").Sources} sources
 * @returns {string[]}
 */
function pathsBehind(root, entries, sources) {
  const editable = Object.keys(sources).filter((path) => !path.includes(`${sep}node_modules${sep}`, root.length));
  // Where a link is involved, the path that an import names is not the one that was read.
  const named = editable.flatMap((path) =>
    Object.keys(sources[path]).flatMap((specifier) => (specifier[0] === "." ? resolve(dirname(path), specifier) : [])),
  );
  const folders = [...new Set([...entries, ...editable, ...named].flatMap((path) => folderAndAbove(dirname(path))))];
  const foldersAbove = folderAndAbove(dirname(root));
  const listed = folders.filter((folder) => !foldersAbove.includes(folder));
  const settings = folders
    .flatMap((folder) => SETTINGS.flatMap((name) => withExtended(join(folder, name))))
    .filter((path) => fs.existsSync(path) || !listed.includes(dirname(path)));
  const lockfiles = folderAndAbove(root).flatMap((folder) => LOCKFILES.map((name) => join(folder, name)));
  return [...new Set([...Object.keys(sources), ...settings, ...lockfiles, ...listed])];
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function folderAndAbove(folder) {
  return folder === dirname(folder) ? [folder] : [folder, ...folderAndAbove(dirname(folder))];
}

/**
 * A file of settings, and those that it `extends`.
 * @param {string} path
 * @param {Set<string>} found
 * @returns {string[]}
 */
function withExtended(path, found = new Set()) {
  if (found.has(path)) return [];
  found.add(path);
  const text = fs.existsSync(path) && fs.statSync(path).isFile() ? fs.readFileSync(path, "utf8") : "";
  const fields = [...text.matchAll(/"extends"\s*:\s*(\[[^\]]*|"[^"]*")/g)].map(([, value]) => value);
  for (const [, name] of fields.join().matchAll(/"([^"]*)"/g)) {
    const folders = createRequire(path).resolve.paths(name) ?? [];
    const candidates = folders.flatMap((folder) =>
      ["", ".json", "/tsconfig.json"].map((end) => resolve(folder, name + end)),
    );
    for (const candidate of candidates.filter(fs.existsSync)) withExtended(candidate, found);
  }
  return [...found];
}

/**
 * A file's stamp is the time of its last change, which unlike the modification time no copy or restore can set back.
 * A folder's is its entries that an import could mean, with the targets of links.
 * @param {string} path
 * @returns {number | string}
 */
function stampOf(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.ctimeMs ?? -1;
  const entries = fs.readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name[0] === "." || (entry.isFile() && !IMPORTABLE.test(entry.name))) return [];
    return entry.isSymbolicLink() ? [entry.name, linkStampOf(path, join(path, entry.name))] : [entry.name];
  });
  return entries.join("/");
}

/**
 * The paths that an import looks up on its way to a file, any of which may be a link that is later pointed elsewhere.
 * Links in the user's own folders are left out, since those folders' stamps hold them. So are those within pnpm's store,
 * which change only with the lockfile.
 * @param {string} root
 * @param {string} folder The importing file's.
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

/**
 * Where a path leads after every link on the way, or "" if nowhere.
 * @param {string} path
 * @returns {string}
 */
function targetOf(path) {
  return fs.existsSync(path) ? fs.realpathSync.native(path) : "";
}

/**
 * The same, seen from a folder, so that moving the whole repository changes nothing.
 * @param {string} folder
 * @param {string} path
 * @returns {string}
 */
function linkStampOf(folder, path) {
  const target = targetOf(path);
  return target && relative(folder, target);
}

module.exports = { folderAndAbove, linkStampOf, pathsBehind, stampOf, targetOf, waysTo };
