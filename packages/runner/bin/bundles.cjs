// How TypeScript becomes the code that runs, for `solve`, `bench`, the tests and the installed command alike.
// tsx is no use here: it always sets `keepNames`, which can make a closure in a hot function 100 times slower.
const { existsSync, readdirSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join, posix, resolve, sep } = require("node:path");
const { npmPackages } = require("./npm-packages.cjs");

/** @typedef {import("esbuild").BuildOptions} BuildOptions */
/** @typedef {Record<string, Record<string, string>>} Sources For each file, the file that each of its imports means. */
/**
 * @typedef {object} BuildRoots
 * @property {string} root The folder of the user's puzzles and node_modules.
 * @property {string} tools The folder that holds Switchback's packages/: the root too, unless it is installed.
 */

/** The packages that are also installed as `switchback/…`. */
const LIBRARIES = ["bitset", "graph", "grid", "math", "search"];

/** Heavy or seldom needed, so they are loaded from node_modules when first used. */
const LOADED_ON_DEMAND = ["@viz-js/viz", "chokidar", "csv-stringify", "html-to-text", "proper-lockfile", "undici"];

/**
 * @param {BuildRoots} places
 * @returns {BuildOptions}
 */
function commonOptions({ root, tools }) {
  return {
    absWorkingDir: root,
    alias: { ...aliasesIn(tools), ...(existsSync(join(root, "lib")) && { "#lib": join(root, "lib") }) },
    loader: { ".css": "text", ".html": "text" },
    bundle: true,
    // At the top of an ES module, V8 rechecks every function and constant on each use, which costs a solver up to
    // a quarter of its speed. CommonJS also loads sooner.
    format: "cjs",
    platform: "node",
    target: "node20",
    logLevel: "silent",
  };
}

/**
 * The file of each `@switchback/…` import. With these, no links in node_modules are needed. A library's other spelling,
 * `switchback/…`, is the same file, so that a program which uses both has one `Grid`.
 * @param {string} tools
 * @returns {Record<string, string>}
 */
function aliasesIn(tools) {
  const aliases = readdirSync(join(tools, "packages")).flatMap((name) => {
    const folder = join(tools, "packages", name);
    if (!existsSync(join(folder, "package.json"))) return [];
    const { exports = "./src/index.ts" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = Object.entries(typeof exports === "string" ? { ".": exports } : exports);
    const scopes = LIBRARIES.includes(name) ? ["@switchback", "switchback"] : ["@switchback"];
    return scopes.flatMap((scope) => files.map(([path, file]) => [posix.join(scope, name, path), join(folder, file)]));
  });
  return Object.fromEntries(aliases);
}

/**
 * @param {string} root
 * @param {string} outdir
 * @returns {BuildOptions}
 */
function runnerOptions(root, outdir) {
  const places = { root, tools: root };
  return {
    ...commonOptions(places),
    entryPoints: {
      cli: "./packages/runner/src/cli.ts",
      drawing: "./packages/runner/src/drawing/script.ts",
      hooks: "./packages/runner/src/execution/worker/hooks.ts",
      supervisor: "./packages/runner/src/execution/supervisor/supervisor.ts",
      thread: "./packages/runner/src/execution/worker/thread.ts",
    },
    outdir,
    outExtension: { ".js": ".cjs" },
    external: LOADED_ON_DEMAND,
    // `require` loads those sooner than `import` does.
    supported: { "dynamic-import": false },
    plugins: [browserScripts(places)],
  };
}

/**
 * @param {BuildRoots} places
 * @param {string} source
 * @param {string} outdir
 * @returns {BuildOptions}
 */
function moduleOptions(places, source, outdir) {
  const outfile = join(outdir, "module.cjs");
  // A library's benchmark compiles its rivals in, so that they are called the same way as the library.
  const isPuzzle = source.startsWith(join(places.root, "puzzles", sep));
  return {
    ...commonOptions(places),
    entryPoints: [source],
    outfile,
    sourcemap: "external",
    sourcesContent: false,
    banner: { js: '"use strict";' },
    // Leaves out "module", under which packages offer code that only a bundler can load.
    conditions: [],
    plugins: isPuzzle ? [npmPackages(outfile)] : [],
  };
}

/**
 * An entry point as the text of a script for a web page.
 * @param {BuildRoots} places
 * @param {string} path
 * @returns {Promise<{ text: string, sources: string[] }>}
 */
async function browserScript(places, path) {
  const { outputs, sources } = await bundle({
    ...commonOptions(places),
    entryPoints: [path],
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    plugins: [browserScripts(places)],
  });
  return { text: outputs[0].text, sources: Object.keys(sources) };
}

/**
 * `import script from "./main.ts?script"`. The imports let the outer build know which files the text came from.
 * @param {BuildRoots} places
 * @returns {import("esbuild").Plugin}
 */
function browserScripts(places) {
  return {
    name: "browser-scripts",
    setup(build) {
      build.onLoad({ filter: /\.(ts|css|html)$/ }, async ({ path, suffix }) => {
        if (suffix === "?source") return { contents: "" };
        if (suffix !== "?script") return undefined;
        const { text, sources } = await browserScript(places, path);
        const ours = sources.filter((source) => /\.(ts|css|html)$/.test(source));
        const imports = ours.map((source) => `import ${JSON.stringify(`${source}?source`)};`);
        return { contents: `${imports.join("")} export default ${JSON.stringify(text)};` };
      });
    },
  };
}

/**
 * @param {BuildOptions} options
 * @returns {Promise<{ outputs: import("esbuild").OutputFile[], sources: Sources }>}
 */
async function bundle(options) {
  const root = options.absWorkingDir ?? ".";
  const esbuild = esbuildIn(root);
  try {
    const { outputFiles, metafile } = await esbuild.build({ ...options, write: false, metafile: true });
    return { outputs: outputFiles, sources: sourcesOf(metafile, root) };
  } catch (error) {
    const { errors } = /** @type {Partial<import("esbuild").BuildFailure>} */ (error);
    if (!errors) throw error;
    const lines = errors.map(({ location: at, text }) =>
      at ? `${at.file}:${at.line}:${at.column + 1}: ${text}` : text,
    );
    throw new Error(lines.join("\n"));
  }
}

/**
 * Leaves out the hundreds of installed files of which nothing was used.
 * @param {import("esbuild").Metafile} metafile
 * @param {string} root
 * @returns {Sources}
 */
function sourcesOf({ inputs, outputs }, root) {
  /** @type {(name: string) => string} */
  const pathOf = (name) => resolve(root, name.replace(/^npm:|\?\w+$/, ""));
  const used = new Set(Object.values(outputs).flatMap((output) => Object.keys(output.inputs)));
  const files = Object.entries(inputs).filter(([name]) => used.has(name) || !name.includes("node_modules/"));
  return Object.fromEntries(
    files.map(([name, { imports }]) => {
      const found = imports.filter(({ external }) => !external);
      return [pathOf(name), Object.fromEntries(found.map(({ original, path }) => [original, pathOf(path)]))];
    }),
  );
}

/**
 * The installed command comes without esbuild, and `init` adds it to the user's repository.
 * @param {string} root
 * @returns {typeof import("esbuild")}
 */
function esbuildIn(root) {
  try {
    return createRequire(resolve(root) + sep)("esbuild");
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND") throw error;
    throw Object.assign(new Error(`esbuild is not installed in ${root}: install that folder's packages first.`), {
      status: 2,
    });
  }
}

module.exports = {
  aliasesIn,
  browserScript,
  bundle,
  commonOptions,
  LIBRARIES,
  LOADED_ON_DEMAND,
  moduleOptions,
  runnerOptions,
};
