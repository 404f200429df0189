import { writeSync } from "node:fs";
import { join } from "node:path";
import type { Picture } from "@switchback/puzzle";
import type { SolverSettings } from "../protocol.ts";
import type { Host } from "./host.ts";

const CONSOLE_METHODS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

/** Where `showGrid` of @switchback/puzzle and `showGraph` of @switchback/graph look for a way to draw. */
const GRID_VIEWER = Symbol.for("switchback.viewer");
const GRAPH_VIEWER = Symbol.for("switchback.graphViewer");

const drawing = (): typeof import("../../drawing.ts") => require(join(__dirname, "drawing.cjs"));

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
  else Object.assign(globalThis, { [GRID_VIEWER]: terminalViewer(window) });
}

/** For one solve. Grids go to the terminal, or to the command line as the frames of a replay, and graphs always do. */
export function routePictures({ settings, send }: Host, isRecorded: boolean): void {
  if (settings.muted) return;
  const record = isRecorded ? drawing().frameRecorder() : undefined;
  function addFrame(picture: Picture): void {
    const frame = record?.(picture);
    if (frame) send({ type: "shown", shown: { frame } });
  }
  const viewer = record ? addFrame : terminalViewer(settings.window);
  Object.assign(globalThis, {
    [GRID_VIEWER]: viewer,
    [GRAPH_VIEWER]: (dot: string) => send({ type: "shown", shown: { dot } }),
  });
}

/** For a loop's helper. Pictures must come in the loop's order, so the exception hands the loop back to the solver. */
export function refusePictures({ settings }: Host): void {
  function refuse(): never {
    throw new Error("only the solver's own thread draws");
  }
  if (!settings.muted) Object.assign(globalThis, { [GRID_VIEWER]: refuse, [GRAPH_VIEWER]: refuse });
}

function terminalViewer(window: SolverSettings["window"]): (picture: Picture) => void {
  return (picture) => writeNow(Buffer.from(`${drawing().drawInTerminal(picture, window)}\n`));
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
