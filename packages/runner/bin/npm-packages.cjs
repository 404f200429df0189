// A puzzle's npm packages stay out of its bundle. Node loads them from where they are installed, so they find their
// own WebAssembly, workers and native code.
const { isBuiltin } = require("node:module");
const { dirname, isAbsolute, relative, sep } = require("node:path");

/** These packages are bundled after all, because the few functions that a puzzle uses load much faster than the whole. */
const COMPILED_IN = /^(@switchback|switchback-puzzles|es-toolkit|fflate)(\/|$)/;
const NAMESPACE = "npm";

/**
 * @param {string} outfile
 * @returns {import("esbuild").Plugin}
 */
function npmPackages(outfile) {
  /** @type {(path: string) => string} */
  const specifierOf = (path) => relative(dirname(outfile), path).split(sep).join("/");
  return {
    name: "npm-packages",
    setup(build) {
      build.onResolve({ filter: /^/, namespace: NAMESPACE }, ({ path }) => ({ path, external: true }));
      build.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === NAMESPACE || isAbsolute(path) || isBuiltin(path) || COMPILED_IN.test(path)) return undefined;
        const found = await build.resolve(path, { kind, resolveDir, pluginData: NAMESPACE });
        if (!found.path.split(sep).includes("node_modules") || !/\.([cm]?js|node)$/.test(found.path)) return undefined;
        if (kind === "import-statement") return { path: found.path, namespace: NAMESPACE };
        return { path: specifierOf(found.path), external: true };
      });
      build.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => ({ contents: reexports(specifierOf(path)) }));
    },
  };
}

/**
 * Returns the text of a module with the exports that Node gives an `import` of a file, whether that is CommonJS or an ES module.
 * @param {string} specifier
 * @returns {string}
 */
function reexports(specifier) {
  const quoted = JSON.stringify(specifier);
  return `export * from ${quoted};
    const loaded = require(${quoted});
    export default require("node:util").types.isModuleNamespaceObject(loaded) ? loaded.default : loaded;`;
}

module.exports = { npmPackages };
