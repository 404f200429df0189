// `solve --inspect`. The solver's own thread opens the inspector, so one attach reaches it, and loads each TypeScript
// file as a module of its own, so that no name is changed by bundling.
import modules from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Debugging } from "../protocol.ts";
import { forgetEarlierLoads } from "./reloading.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 9229;
const ANY_FREE_PORT = 0;

let loads = 0;

/**
 * Loads a puzzle from its source, and before the first load waits for a debugger to attach. A new thread would lose the
 * debugger, so each later solve gets its fresh module on this one: a query in the URL makes Node run every file again.
 */
export function loadUnderDebugger(source: string, debugging: Debugging): Promise<unknown> {
  if (loads++ === 0) attach(debugging);
  else forgetEarlierLoads();
  const url = pathToFileURL(source).href + (loads > 1 ? `?solve=${loads}` : "");
  // The bundle, being CommonJS, has it.
  globalThis.require = modules.createRequire(source);
  // The bundler would turn a plain `import` into `require`, which knows no hooks.
  return new Function("url", "return import(url)")(url);
}

function attach(debugging: Debugging): void {
  const inspector = process.getBuiltinModule("node:inspector");
  installHooks(debugging);
  process.setSourceMapsEnabled(true);
  inspector.open(USUAL_PORT, LOOPBACK);
  if (!inspector.url()) inspector.open(ANY_FREE_PORT, LOOPBACK);
  process.stderr.write("Waiting for a debugger: attach from your editor, or from chrome://inspect.\n");
  inspector.waitForDebugger();
}

/** Node 20 has only `register`, which Node 26 deprecates. */
function installHooks(debugging: Debugging): void {
  const path = join(__dirname, "hooks.cjs");
  const { registerHooks } = modules as { registerHooks?: (hooks: object) => void };
  if (registerHooks) {
    const hooks: typeof import("./hooks.ts") = require(path);
    hooks.initialize(debugging);
    registerHooks(hooks);
  } else {
    modules.register(pathToFileURL(path), { data: debugging });
  }
}
