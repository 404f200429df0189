// Lists the files and folders that a build depends on, so that compile.cjs can stamp them.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join, resolve, sep } = require("node:path");

/** The bundler reads these files in a source's folder, and in every folder above it. */
const SETTINGS = ["package.json", "tsconfig.json", "jsconfig.json"];
const LOCKFILES = ["pnpm-lock.yaml", "package-lock.json", "yarn.lock", "bun.lock", "bun.lockb"];

/**
 * Returns the sources, and every path that decides how they are compiled or which files their imports load. Files that
 * do not exist count too: a new tsconfig.json changes the build. Such a file is covered by the stamp of its folder if
 * that folder is in the list, and is otherwise listed itself.
 * @param {string} root
 * @param {string[]} entries The entry points, as they were named.
 * @param {import("./run-esbuild.cjs").Sources} sources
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
 * Returns a file of settings together with all the files that it `extends`. A tsconfig parser such as get-tsconfig does
 * not help here, because it returns the merged settings and not the files that they came from.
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

module.exports = { folderAndAbove, pathsBehind };
