import { writeSync } from "node:fs";
import type { SolverSettings } from "../protocol.ts";

const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

/** Sends a solver's prints to standard error, or nowhere. A worker's own streams would hold them until it is idle. */
export function routePrints({ muted }: SolverSettings): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream._writev = undefined;
    stream._write = (chunk, encoding, done) => {
      if (!muted) writeNow(Buffer.from(chunk, encoding));
      done();
    };
  }
  if (muted) for (const method of CONSOLE_METHODS) console[method] = () => undefined;
}

/** Writes to standard error before it returns. */
export function writeNow(bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(2, bytes, written);
    } catch (error) {
      // If the pipe is only full, we try again. If it is closed, we drop the text and go on solving.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  }
}
