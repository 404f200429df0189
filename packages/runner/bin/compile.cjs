// Keeps compiled code in step with its sources. While nothing has changed this costs one `stat` for each file, and esbuild
// is not even loaded.
//
// Each build has a folder named after its contents, so a command keeps the code that it began with while another
// compiles an edit. stamps.json names the latest build, the state of its sources and of its own files, and where the links
// on the way to its npm packages lead.
const fs = require("node:fs");
const { basename, dirname, join, relative, resolve } = require("node:path");
const { pathsBehind } = require("./build-inputs.cjs");
const { waysTo } = require("./import-links.cjs");
const { linkStampOf, stampOf } = require("./stamps.cjs");

/** @typedef {typeof import("./bundles.cjs")} Bundles */
/** @typedef {import("./bundles.cjs").BuildRoots} BuildRoots */
/** @typedef {{ build: string, stamps: [path: string, stamp: number | string][], links: [path: string, stamp: string][] }} Latest */

/** How long a command may go on using a build that another has replaced. */
const KEEP_REPLACED_MS = 7 * 24 * 3600_000;

/**
 * Compiles the runner, and returns the folder of its scripts.
 * @param {string} root
 * @returns {Promise<string>}
 */
function compileRunner(root) {
  return refresh({ root, tools: root }, "runner", (bundles, folder) => bundles.runnerOptions(root, folder));
}

/**
 * @param {string} tools
 * @returns {string}
 */
function bundlerIn(tools) {
  return join(tools, "packages", "runner", "bin", "bundles.cjs");
}

/**
 * Builds again if a source has changed, and returns the folder of the current build.
 * @param {BuildRoots} places
 * @param {string} name
 * @param {(bundles: Bundles, folder: string) => import("esbuild").BuildOptions} optionsFor
 * @returns {Promise<string>}
 */
async function refresh({ root, tools }, name, optionsFor) {
  const cache = join(root, "node_modules", ".cache", "switchback", name);
  const bundler = bundlerIn(tools);
  const latest = readLatest(root, cache);
  if (latest?.isFresh && latest.bundler === relative(root, bundler)) return join(cache, latest.build);

  const startedAt = Date.now();
  /** @type {Bundles} */
  const bundles = require(bundler);
  // The folder is named after the output, which does not exist yet. Any name at the same depth gives the same relative paths.
  const options = optionsFor(bundles, join(cache, "build"));
  /** @type {Map<string, string>} */
  const links = new Map();
  const plugins = [stampingLinks(root, links), ...(options.plugins ?? [])];
  const { outputs, sources } = await bundles.bundle({ ...options, plugins });
  const entries = Object.values(options.entryPoints ?? {}).map((path) => resolve(root, String(path)));
  // A change to the scripts in this folder also outdates the build. `readLatest` expects the bundler to come first.
  const compilers = new Set([bundler, ...fs.readdirSync(dirname(bundler)).map((file) => join(dirname(bundler), file))]);
  /** @type {Latest["stamps"]} */
  const stamps = [...compilers, ...pathsBehind(root, entries, sources)].map((path) => {
    // A file that changed during the build may have been read before the change. Its stamp of 0 forces another build.
    const isSettled = (fs.statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) < startedAt;
    return [relative(root, path), isSettled ? stampOf(path) : 0];
  });

  const hash = require("node:crypto").createHash("sha256");
  for (const { contents } of outputs) hash.update(contents);
  const build = hash.digest("hex").slice(0, 16);
  try {
    for (const { path, contents } of outputs) {
      const file = join(cache, build, basename(path));
      ensureFile(file, contents);
      stamps.push([relative(root, file), stampOf(file)]);
    }
    ensureFile(join(cache, "stamps.json"), Buffer.from(JSON.stringify({ build, stamps, links: [...links] })));
    removeOldBuilds(cache, [build, latest?.build]);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    const cause = ["EACCES", "EPERM", "EROFS"].includes(code ?? "") ? "it is read-only, or another user's" : message;
    throw Object.assign(new Error(`Cannot write the compiled code to ${cache}: ${cause}.`), { status: 2 });
  }
  return join(cache, build);
}

/**
 * Stamps the links on the way to each import before the bundler follows them, so that a link which changes during the
 * build causes another build.
 * @param {string} root
 * @param {Map<string, string>} links
 * @returns {import("esbuild").Plugin}
 */
function stampingLinks(root, links) {
  return {
    name: "stamping-links",
    setup(build) {
      // An import that begins with "./" stays among folders that have stamps of their own.
      build.onResolve({ filter: /^([^.]|\.\.)/, namespace: "file" }, ({ path, resolveDir }) => {
        for (const way of waysTo(root, resolveDir, path)) {
          const name = relative(root, way);
          if (!links.has(name)) links.set(name, linkStampOf(root, way));
        }
        return undefined;
      });
    },
  };
}

/**
 * @param {string} root
 * @param {string} cache
 * @returns {{ build: string, bundler: string, isFresh: boolean } | undefined}
 */
function readLatest(root, cache) {
  try {
    /** @type {Latest} */
    const { build, stamps, links } = JSON.parse(fs.readFileSync(join(cache, "stamps.json"), "utf8"));
    const isFresh =
      stamps.every(([path, stamp]) => stampOf(resolve(root, path)) === stamp) &&
      links.every(([path, stamp]) => linkStampOf(root, resolve(root, path)) === stamp);
    return { build, bundler: stamps[0][0], isFresh };
  } catch {
    return undefined;
  }
}

/**
 * Writes a file atomically. A file that already has these contents is left alone, since another run may have stamped it.
 * @param {string} path
 * @param {Uint8Array} contents
 * @returns {void}
 */
function ensureFile(path, contents) {
  if (fs.existsSync(path) && fs.readFileSync(path).equals(contents)) return;
  const draft = `${path}.${process.pid}`;
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, path);
}

/**
 * Removes the builds that have not been used for a week. A folder's modification time records its last use.
 * @param {string} cache
 * @param {(string | undefined)[]} inUse
 * @returns {void}
 */
function removeOldBuilds(cache, inUse) {
  const now = new Date();
  for (const name of fs.readdirSync(cache).filter((each) => each !== "stamps.json")) {
    const path = join(cache, name);
    const usedAt = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (inUse.includes(name)) fs.utimesSync(path, now, now);
    else if (now.getTime() - usedAt > KEEP_REPLACED_MS) fs.rmSync(path, { recursive: true, force: true });
  }
}

module.exports = { bundlerIn, compileRunner, refresh };
