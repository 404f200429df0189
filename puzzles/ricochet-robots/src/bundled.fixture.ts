// Vitest turns each use of an imported name into a call of a getter, which makes a solver's inner loop several times as
// slow as it is in the bundle that the runner makes. So the tests that search run such a bundle too.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** A module's source as one script. Its imports are relative to this folder. */
export function scriptOf(contents: string): string {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  return buildSync({ stdin, bundle: true, platform: "node", write: false }).outputFiles[0].text;
}

const script = scriptOf(`
  export { default as puzzle } from "./puzzle.ts";
  export { assist } from "./tuned/assist.ts";
  export { tuned } from "./tuned/solver.ts";
  export { randomGame } from "./sample.ts";`);

export function loadAfresh() {
  const module = { exports: {} };
  new Function("module", "require", script)(module, createRequire(import.meta.url));
  return module.exports;
}

export const bundled = loadAfresh();
