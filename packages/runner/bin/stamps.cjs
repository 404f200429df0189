// A stamp is the state of one path on which a build depends. The build is current while all its stamps are.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join, resolve, sep } = require("node:path");

/** The bundler reads these in a source's folder, and in every folder above it. */
const SETTINGS = ["package.json", "tsconfig.json", "jsconfig.json"];
const LOCKFILES = ["pnpm-lock.yaml", "package-lock.json", "yarn.lock", "bun.lock", "bun.lockb"];
const IMPORTABLE = /\.([cm]?[jt]sx?|json|css)$/;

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
    return entry.isSymbolicLink() ? [entry.name, fs.readlinkSync(join(path, entry.name))] : [entry.name];
  });
  return entries.join("/");
}

module.exports = { folderAndAbove, pathsBehind, stampOf };
