import { writeSync } from "node:fs";
import { join } from "node:path";
import type { Picture } from "@switchback/puzzle";
import type { SolverSettings } from "../protocol.ts";

const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

/** Where `showGrid` of @switchback/puzzle looks for a way to draw. */
const VIEWER = Symbol.for("switchback.viewer");

/** Sends a solver's prints to standard error, or nowhere. A worker's own streams would hold them until it is idle. */
export function routePrints({ muted, window }: SolverSettings): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream._writev = undefined;
    stream._write = (chunk, encoding, done) => {
      if (!muted) writeNow(Buffer.from(chunk, encoding));
      done();
    };
  }
  if (muted) for (const method of CONSOLE_METHODS) console[method] = () => undefined;
  else Object.assign(globalThis, { [VIEWER]: (picture: Picture) => view(picture, window) });
}

function view(picture: Picture, window: SolverSettings["window"]): void {
  const { drawInTerminal }: typeof import("../../drawing.ts") = require(join(__dirname, "drawing.cjs"));
  writeNow(Buffer.from(`${drawInTerminal(picture, window)}\n`));
}

function writeNow(bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(2, bytes, written);
    } catch (error) {
      // A full pipe drains; a closed one is no reason to stop solving.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  }
}
