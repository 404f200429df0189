// The bundler's options for each kind of build: the runner, a puzzle or benchmark, and a script for a web page.
// We call esbuild ourselves because tsx always sets `keepNames`, which can make a closure in a hot function 100 times slower.
const { existsSync } = require("node:fs");
const { join, sep } = require("node:path");
const { aliasesIn } = require("./aliases.cjs");
const { npmPackages } = require("./npm-packages.cjs");
const { bundle } = require("./run-esbuild.cjs");

/** @typedef {import("esbuild").BuildOptions} BuildOptions */
/**
 * @typedef {object} BuildRoots
 * @property {string} root The folder of the user's puzzles and node_modules.
 * @property {string} tools The folder that holds Switchback's packages/. In the workspace it is the same as `root`.
 */

/** These packages are large or seldom needed, so they stay out of the bundle and are loaded when first used. */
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
    // This turns `import()` into `require()`, which loads those packages faster.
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
    // By default esbuild adds the "module" condition, under which packages offer code that Node cannot load.
    conditions: [],
    plugins: isPuzzle ? [npmPackages(outfile)] : [],
  };
}

/**
 * Bundles an entry point for the browser, and returns the text of the script.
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
 * Makes `import script from "./main.ts?script"` give the bundled text of main.ts. The generated module also imports
 * each source of that text as an empty `?source` module, so that the outer build counts them among its own sources.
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

module.exports = {
  browserScript,
  bundle,
  commonOptions,
  LOADED_ON_DEMAND,
  moduleOptions,
  runnerOptions,
};
