import { writeSync } from "node:fs";

const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

let isRouted = false;

/** Sends a solver's prints to standard error, or nowhere. A worker's own streams would hold them until it is idle. */
export function routePrints(muted: boolean): void {
  if (isRouted) return;
  isRouted = true;
  for (const stream of [process.stdout, process.stderr]) stream.write = muted ? () => true : writeNow;
  if (muted) for (const method of CONSOLE_METHODS) console[method] = () => undefined;
}

function writeNow(chunk: string | Uint8Array): boolean {
  const bytes = Buffer.from(chunk);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(2, bytes, written);
    } catch (error) {
      // A full pipe drains; a closed one is no reason to stop solving.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  }
  return true;
}
