// Where the calls of `showGrid` and `showGraph` go.
import { loadDrawing } from "../../drawing/load.ts";
import type { SolverSettings } from "../protocol.ts";
import type { Host } from "./host.ts";
import { writeNow } from "./prints.ts";
import { runner } from "./runner.ts";

/** Every job starts like this: grids are drawn on the terminal, and graphs are sent to the command line. */
export function routePictures({ muted, window }: SolverSettings, send: Host["send"]): void {
  if (muted) return;
  runner.showGrid = (picture) => {
    try {
      writeNow(Buffer.from(`${loadDrawing(__dirname).drawInTerminal(picture, window)}\n`));
    } catch (error) {
      // A map may be too large to draw, and looking must not end a solve.
      writeNow(Buffer.from(`showGrid cannot draw this: ${(error as Error).message}\n`));
    }
  };
  runner.showGraph = (dot) => send({ type: "shown", shown: { dot } });
}

/** Sends the rest of this job's grids to the command line instead, as the frames of a replay. */
export function recordFrames({ send }: Host): void {
  const record = loadDrawing(__dirname).frameRecorder();
  runner.showGrid &&= (picture) => {
    const frame = record(picture);
    if (frame) send({ type: "shown", shown: { frame } });
  };
}

/** For a loop's helper. Pictures must come in the loop's order, so the exception hands the loop back to the solver. */
export function refusePictures(): void {
  function refuse(): never {
    throw new Error("only the solver's own thread draws");
  }
  runner.showGrid &&= refuse;
  runner.showGraph &&= refuse;
}
