// Source maps are read only after an error or for a profile: turning them on for the whole thread slows every start.
import { readFileSync, realpathSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { CpuProfile } from "../jobs.ts";
import { isUrlOf } from "./inspector.ts";

/** Lines and columns count from 0. */
type Locate = (line: number, column: number) => { path: string; line: number; column: number } | undefined;

function locatorFor(module: string): Locate {
  const map = new SourceMap(JSON.parse(readFileSync(`${module}.map`, "utf8")));
  return (line, column) => {
    const entry = map.findEntry(line, column);
    if (!("originalSource" in entry)) return undefined;
    const path = resolve(dirname(module), decodeURI(entry.originalSource));
    return { path, line: entry.originalLine, column: entry.originalColumn };
  };
}

/** The puzzle's own frames of an error's stack, each naming its TypeScript line. */
export function sourceStack(error: Error, module: string): string {
  const lines = (error.stack ?? "").split("\n");
  // Under the debugger the puzzle runs from its source, and Node maps the frames itself.
  if (module.endsWith(".ts")) return lines.filter((frame) => frame.includes(".ts:")).join("\n");
  const locate = locatorFor(module);
  // Node names a module by its real path, which is another one where node_modules is a link.
  const prefix = `${realpathSync(module)}:`;
  const frames = lines.filter((frame) => frame.includes(prefix));
  function inSource(frame: string): string {
    const [before, after] = frame.split(prefix);
    const [line, column] = after.split(":").map((digits) => Number.parseInt(digits, 10) - 1);
    const place = locate(line, column);
    return place
      ? `${before}${place.path}:${place.line + 1}:${place.column + 1}${after.endsWith(")") ? ")" : ""}`
      : frame;
  }
  return frames.map(inSource).join("\n");
}

/** Points a CPU profile's functions, and its samples of lines, at the TypeScript source. */
export function sourceProfile(profile: Profiler.Profile, module: string): CpuProfile {
  const locate = locatorFor(module);
  const endOfLine = Number.MAX_SAFE_INTEGER;
  const lines: CpuProfile["lines"] = [];
  for (const { id, callFrame, positionTicks = [] } of profile.nodes) {
    const place = isUrlOf(callFrame.url, module) && locate(callFrame.lineNumber, callFrame.columnNumber);
    if (!place) continue;
    Object.assign(callFrame, {
      url: pathToFileURL(place.path).href,
      lineNumber: place.line,
      columnNumber: place.column,
    });
    for (const tick of positionTicks) {
      const sampled = locate(tick.line - 1, endOfLine);
      lines.push({ node: id, path: (sampled ?? place).path, line: (sampled ?? place).line + 1, ticks: tick.ticks });
      // The file format has no place for a line that was inlined from another file, so it counts for the function.
      tick.line = (sampled?.path === place.path ? sampled.line : place.line) + 1;
    }
  }
  return { json: JSON.stringify(profile), lines };
}
