// Runs a module's top level again on the same thread. That renews its variables in about a millisecond, where a new
// thread takes thirty, and V8 keeps the machine code that it has made. It is no fresh solve, though: a prototype that
// the module has changed stays changed. So it serves only to look for trouble, and never gives a reported answer.
import { readFileSync, realpathSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { ORIGINAL_GLOBALS } from "./globals.ts";

type TopLevel = (module: { exports: { default?: unknown } }, require: NodeJS.Require) => void;

let topLevel: TopLevel | undefined;

export function reloadModule(compiled: string): { default?: unknown } {
  const path = realpathSync(compiled);
  topLevel ??= compile(path);
  forgetEarlierLoads();
  const module = { exports: {} as { default?: unknown } };
  topLevel(module, createRequire(path));
  return module.exports;
}

/** Call it before the first load. The function that it returns tells whether the built-in classes are still unchanged. */
export function watchBuiltIns(): () => boolean {
  const original = builtInMembers();
  return () => {
    const now = builtInMembers();
    return now.length === original.length && now.every((each, index) => Object.is(each, original[index]));
  };
}

function builtInMembers(): unknown[] {
  const classes = [Object, Array, String, Number, BigInt, Map, Set, Function];
  const owners = [Math, ...classes, ...classes.map(({ prototype }) => prototype)];
  return owners.flatMap((owner) =>
    Reflect.ownKeys(owner).map((key) => Object.getOwnPropertyDescriptor(owner, key)?.value),
  );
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
