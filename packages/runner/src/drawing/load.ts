import { join } from "node:path";

/** The drawing code is a script of its own, so that a run which draws nothing does not even parse it. */
export function drawingScriptIn(scripts: string): string {
  return join(scripts, "drawing.cjs");
}

export function loadDrawing(scripts: string): typeof import("./script.ts") {
  return require(drawingScriptIn(scripts));
}
