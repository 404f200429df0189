// Says which source file each import of one of Switchback's own packages loads.
const { existsSync, readdirSync, readFileSync } = require("node:fs");
const { join, posix } = require("node:path");

/** The packages that any program can import once Switchback is installed, as in `switchback-puzzles/search`. */
const LIBRARIES = ["bitset", "graph", "grid", "math", "search"];

/**
 * Maps each `@switchback/…` import to its file, so that a puzzle needs no links in node_modules. `switchback-puzzles/grid`
 * maps to the same file as `@switchback/grid`, so that a program which uses both names has only one `Grid` class.
 * @param {string} tools
 * @returns {Record<string, string>}
 */
function aliasesIn(tools) {
  const aliases = readdirSync(join(tools, "packages")).flatMap((name) => {
    const folder = join(tools, "packages", name);
    if (!existsSync(join(folder, "package.json"))) return [];
    const { exports = "./src/index.ts" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = Object.entries(typeof exports === "string" ? { ".": exports } : exports);
    const scopes = LIBRARIES.includes(name) ? ["@switchback", "switchback-puzzles"] : ["@switchback"];
    return scopes.flatMap((scope) => files.map(([path, file]) => [posix.join(scope, name, path), join(folder, file)]));
  });
  return Object.fromEntries(aliases);
}

module.exports = { aliasesIn, LIBRARIES };
