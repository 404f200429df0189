// A stamp records the state of one path. A build is up to date while every path that it depends on keeps its stamp.
const fs = require("node:fs");
const { join, relative } = require("node:path");

/** Matches the names of the files that an import can load. */
const IMPORTABLE = /\.([cm]?[jt]sx?|json|css)$/;

/**
 * The stamp of a file is its change time (ctime), because a copy or a restore can set the modification time back.
 * The stamp of a folder lists the entries that an import could refer to, and says where each link among them leads.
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
 * Returns the path with all its links resolved, or "" if nothing is there.
 * @param {string} path
 * @returns {string}
 */
function targetOf(path) {
  return fs.existsSync(path) ? fs.realpathSync.native(path) : "";
}

/**
 * Returns where a path leads, relative to a folder, so that the stamp stays the same when the repository is moved.
 * @param {string} folder
 * @param {string} path
 * @returns {string}
 */
function linkStampOf(folder, path) {
  const target = targetOf(path);
  return target && relative(folder, target);
}

module.exports = { IMPORTABLE, linkStampOf, stampOf, targetOf };
