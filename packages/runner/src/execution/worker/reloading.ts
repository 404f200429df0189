// Runs a module's top level again on the same thread. That renews its variables in about a millisecond, where a new
// thread takes thirty, and V8 keeps the machine code that it has made. It is no fresh solve, though: a prototype that
// the module has changed stays changed. So it serves only to look for trouble, and never gives a reported answer.
import { readFileSync, realpathSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { ORIGINAL_GLOBALS } from "./globals.ts";
import type { Host } from "./host.ts";
import { declaringLoops } from "./parallel/loops.ts";

type TopLevel = (module: { exports: { default?: unknown } }, require: NodeJS.Require) => void;

let topLevel: TopLevel | undefined;

/** A host whose module has just been loaded. */
export async function reloaded(host: Host): Promise<Host> {
  const path = realpathSync(host.settings.module);
  topLevel ??= compile(path);
  forgetEarlierLoads();
  const module = { exports: {} as { default?: unknown } };
  await declaringLoops(() => topLevel?.(module, createRequire(path)));
  return { ...host, subject: module.exports.default };
}

/** Drops the globals and the npm packages that the module's earlier loads and calls have added. */
export function forgetEarlierLoads(): void {
  for (const key of Object.getOwnPropertyNames(globalThis))
    if (!ORIGINAL_GLOBALS.has(key)) Reflect.deleteProperty(globalThis, key);
  // Node cannot load a native addon twice.
  for (const file of Object.keys(require.cache)) if (!file.endsWith(".node")) delete require.cache[file];
}

/** Node's own compiler gives the code its file's name, so that stack traces and `import()` work as they usually do. */
function compile(path: string): TopLevel {
  const wrapper = new Module(path) as Module & { _compile(source: string, path: string): void };
  wrapper._compile(`module.exports = function (module, require) {${readFileSync(path, "utf8")}\n}`, path);
  return wrapper.exports;
}
