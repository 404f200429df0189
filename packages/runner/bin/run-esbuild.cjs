// Runs one build in memory, and reports its output and the sources that went into it.
const { createRequire } = require("node:module");
const { resolve, sep } = require("node:path");

/** @typedef {Record<string, Record<string, string>>} Sources For each source, the file that each of its imports loads. */

/**
 * @param {import("esbuild").BuildOptions} options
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
 * Lists the sources of a build, except for the hundreds of files in node_modules that added nothing to its output.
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

module.exports = { bundle };
