// The one way in which the libraries reach the runner.
//
// Each puzzle is bundled with its own copy of the libraries, and the runner with another, so the two sides cannot share
// a module. The runner therefore leaves one object in a global, before it loads the puzzle. Where there is no runner,
// as in a program that only imports a library, there is no object, and each library does the plain thing.
import type { Loop } from "./loop.ts";
import type { Picture } from "./picture.ts";

export interface Runner {
  /** Draws a frame for `showGrid`. It is absent while pictures are muted, so that the caller need not build one. */
  showGrid?: (picture: Picture) => void;
  /** Draws a graph in the DOT language for `showGraph`. It is absent likewise. */
  showGraph?: (dot: string) => void;
  /** Takes a loop that `parallel` declares, and returns a function that runs it on several threads. */
  spread(loop: Loop): Loop["run"];
  /** Counts the calls that a benchmark has begun. A `memoize` that sees a new count starts empty. */
  benchmarkCalls: number;
}

const KEY: unique symbol = Symbol.for("switchback.runner");

const globals = globalThis as { [KEY]?: Runner };

export function findRunner(): Readonly<Runner> | undefined {
  return globals[KEY];
}

export function connectRunner(runner: Runner | undefined): void {
  globals[KEY] = runner;
}

export type { Loop };
