// Vitest's configuration, in the workspace and in a user's repository alike.
const { existsSync } = require("node:fs");
const { dirname, isAbsolute, join, resolve, sep } = require("node:path");
const { aliasesIn } = require("./aliases.cjs");
const { browserScript, runnerOptions } = require("./bundles.cjs");
const { folderAndAbove, pathsBehind } = require("./build-inputs.cjs");
const { refresh } = require("./compile.cjs");
const { stampOf, targetOf } = require("./stamps.cjs");
const { waysTo } = require("./import-links.cjs");

const tools = join(__dirname, "..", "..", "..");
const aliases = new Map(Object.entries(aliasesIn(tools)));
const SCRIPT_SUFFIX = "?script";

/**
 * Vite finds files in native code, which log-reads.cjs cannot see. Looking at the same paths here gets them logged.
 * @param {string} id
 * @param {string} importer
 * @returns {void}
 */
function retraceImport(id, importer) {
  if (!isAbsolute(importer) || importer.startsWith(join(tools, "packages", sep))) return;
  for (const path of pathsBehind(tools, [], { [importer]: { [id]: id } })) stampOf(path);
  for (const path of waysTo(tools, dirname(importer), id)) targetOf(path);
}

/** @type {Promise<string> | undefined} */
let runnerForTesting;

/**
 * Vite would transform the runner's sources anew for each puzzle, which takes longer than most puzzles' tests. This
 * bundle is compiled once, and its stamps are checked like those of any other build.
 * @returns {Promise<string>}
 */
async function compileRunnerForTesting() {
  const folder = await refresh({ root: tools, tools }, "runner-for-testing", (_, outdir) => ({
    ...runnerOptions(tools, outdir),
    entryPoints: { index: "./packages/runner/src/index.ts" },
  }));
  return join(folder, "index.cjs");
}

/** @type {import("vitest/config").ViteUserConfig} */
module.exports = {
  plugins: [
    {
      name: "switchback",
      enforce: "pre",
      resolveId(id, importer = "") {
        if (process.env.SWITCHBACK_READS) retraceImport(id, importer);
        if (id === "@switchback/runner" && resolve(importer).startsWith(join(tools, "packages", "testing", sep))) {
          runnerForTesting ??= compileRunnerForTesting();
          return runnerForTesting;
        }
        const root =
          id.startsWith("#lib/") && folderAndAbove(importer).find((each) => existsSync(join(each, "puzzles")));
        return root ? this.resolve(join(root, id.slice(1))) : aliases.get(id);
      },
      async load(id) {
        if (!id.endsWith(SCRIPT_SUFFIX)) return undefined;
        const { text } = await browserScript({ root: process.cwd(), tools }, id.slice(0, -SCRIPT_SUFFIX.length));
        return `export default ${JSON.stringify(text)};`;
      },
    },
  ],
  test: {
    include: ["src/**/*.test.ts", "puzzles/*/src/**/*.test.ts", "lib/**/*.test.ts"],
    // Installed, Switchback's packages are in node_modules, and must still be compiled.
    server: { deps: { inline: [/\/dist\/packages\//] } },
    reporters: ["default", "json"],
    outputFile: ".turbo/test-results.json",
    // Generous, because no test asserts a speed and turbo runs packages side by side.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
