// How TypeScript becomes the code that runs, for `solve`, `bench`, the tests and the installed command alike.
// tsx is no use here: it always sets `keepNames`, which can make a closure in a hot function 100 times slower.
const { existsSync, readdirSync, readFileSync } = require("node:fs");
const { join, posix, resolve } = require("node:path");
const esbuild = require("esbuild");

/** @typedef {import("esbuild").BuildOptions} BuildOptions */

/** Heavy or seldom needed, so they are loaded from node_modules when first used. */
const LOADED_ON_DEMAND = ["@viz-js/viz", "chokidar", "csv-stringify", "html-to-text", "proper-lockfile"];

/**
 * Workspace packages are found by alias, so a checkout that npm installed, without pnpm's links, compiles too.
 * @param {string} root
 * @returns {BuildOptions}
 */
function commonOptions(root) {
  return {
    absWorkingDir: root,
    alias: Object.fromEntries(readdirSync(join(root, "packages")).flatMap((name) => entryPointsOf(root, name))),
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
 * What a package's manifest exports, as pairs of an import's name and its file.
 * @param {string} root
 * @param {string} name
 * @returns {[string, string][]}
 */
function entryPointsOf(root, name) {
  const manifest = join(root, "packages", name, "package.json");
  if (!existsSync(manifest)) return [];
  const { exports = { ".": "./src/index.ts" } } = JSON.parse(readFileSync(manifest, "utf8"));
  return Object.entries(typeof exports === "string" ? { ".": exports } : exports).map(([subpath, file]) => [
    posix.join("@switchback", name, subpath),
    `./${posix.join("packages", name, file)}`,
  ]);
}

/**
 * @param {string} root
 * @param {string} outdir
 * @returns {BuildOptions}
 */
function runnerOptions(root, outdir) {
  return {
    ...commonOptions(root),
    entryPoints: {
      cli: "./packages/runner/src/cli.ts",
      drawing: "./packages/runner/src/drawing.ts",
      supervisor: "./packages/runner/src/execution/supervisor/supervisor.ts",
      thread: "./packages/runner/src/execution/worker/thread.ts",
    },
    outdir,
    outExtension: { ".js": ".cjs" },
    external: LOADED_ON_DEMAND,
    plugins: [browserScripts],
  };
}

/**
 * @param {string} root
 * @param {string} source
 * @param {string} outdir
 * @returns {BuildOptions}
 */
function moduleOptions(root, source, outdir) {
  return {
    ...commonOptions(root),
    entryPoints: [source],
    outfile: join(outdir, "module.cjs"),
    sourcemap: "external",
    sourcesContent: false,
    banner: { js: '"use strict";' },
  };
}

/**
 * An entry point as the text of a script for a web page.
 * @param {string} path
 * @returns {Promise<{ text: string, sources: string[] }>}
 */
async function browserScript(path) {
  const { outputs, sources } = await bundle({ entryPoints: [path], bundle: true, minify: true, target: "es2020" });
  return { text: outputs[0].text, sources: sources.map((source) => resolve(source)) };
}

/**
 * `import script from "./main.ts?script"`. The imports let the outer build know which files the text came from.
 * @type {import("esbuild").Plugin}
 */
const browserScripts = {
  name: "browser-scripts",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix === "?source") return { contents: "" };
      if (suffix !== "?script") return undefined;
      const { text, sources } = await browserScript(path);
      const imports = sources.map((source) => `import ${JSON.stringify(`${source}?source`)};`);
      return { contents: `${imports.join("")} export default ${JSON.stringify(text)};` };
    });
  },
};

/**
 * @param {BuildOptions} options
 * @returns {Promise<{ outputs: import("esbuild").OutputFile[], sources: string[] }>}
 */
async function bundle(options) {
  try {
    const { outputFiles, metafile } = await esbuild.build({ ...options, write: false, metafile: true });
    return { outputs: outputFiles, sources: Object.keys(metafile.inputs).map((path) => path.replace(/\?\w+$/, "")) };
  } catch (error) {
    const { errors } = /** @type {Partial<import("esbuild").BuildFailure>} */ (error);
    if (!errors) throw error;
    const lines = errors.map(({ location: at, text }) =>
      at ? `${at.file}:${at.line}:${at.column + 1}: ${text}` : text,
    );
    throw new Error(lines.join("\n"));
  }
}

module.exports = { browserScript, bundle, commonOptions, moduleOptions, runnerOptions };
