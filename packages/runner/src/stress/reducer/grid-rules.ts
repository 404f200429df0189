// What makes lines a grid, and what a smaller grid must keep in order to look like the original.
import { countBy, maxBy } from "es-toolkit";

export interface GridRules {
  /** The commonest character inside the grid, into which other cells are turned. */
  background: string;
  /** Whether the outer ring is a wall, which then stays. */
  isWalled: boolean;
  /** Characters that occur exactly once, such as a start and an end. They stay. */
  landmarks: string[];
  hasFixedSize: boolean;
}

/** A grid may have this many other lines around it, such as a title or a line of settings. */
const MOST_OTHER_LINES = 3;
/** More characters than this that occur once are more likely keys or labels, of which a small input has fewer. */
const MOST_LANDMARKS = 3;
/** In a smaller grid, a character may well occur once by chance. */
const LEAST_CELLS_FOR_LANDMARKS = 20;

/** The lines from `from` up to `to` that form a grid, if nearly all of the paragraph does. */
export function findGrid(lines: readonly string[]): { from: number; to: number } | undefined {
  for (let from = 0; from <= MOST_OTHER_LINES && from < lines.length; from++) {
    let to = from;
    while (to < lines.length && lines[to].length === lines[from].length) to++;
    const others = lines.length - (to - from);
    const isMostOfIt = to - from >= 2 + others && others <= MOST_OTHER_LINES;
    if (isMostOfIt && looksDrawn(lines.slice(from, to), others > 0)) return { from, to };
  }
  return undefined;
}

/** Lines of one length are often no grid but records of a fixed width, such as `ab-cd` or `AAA = (BBB, CCC)`. */
function looksDrawn(rows: readonly string[], hasOtherLines: boolean): boolean {
  if (rows.some((row) => /[\ud800-\udfff]/.test(row))) return false;
  const hasFields = rows.every((row) => /\w[ ,:=>()|x-]+[\w-]/.test(row) && /[^a-z]/i.test(row));
  // A few numbers or words of one length among others are a coincidence.
  return !hasFields && !(hasOtherLines && rows.every((row) => /^\w+$/.test(row)));
}

export function learnGridRules(rows: readonly string[], hasFixedSize: boolean): GridRules {
  const ring = [rows[0], rows[rows.length - 1], ...rows.slice(1, -1).map((row) => row[0] + row[row.length - 1])].join(
    "",
  );
  // A wall may have a way in and a way out.
  const isWalled = rows.length > 2 && rows[0].length > 2 && ring.replaceAll("#", "").length <= 2;
  const inside = isWalled ? rows.slice(1, -1).map((row) => row.slice(1, -1)) : rows;
  const [background] = maxBy(Object.entries(countBy([...inside.join("")], String)), ([, count]) => count) ?? ["."];
  const cells = [...rows.join("")];
  const once = Object.entries(countBy(cells, String)).flatMap(([cell, count]) =>
    count === 1 && !/\d/.test(cell) ? cell : [],
  );
  const areLandmarks = once.length <= MOST_LANDMARKS && cells.length >= LEAST_CELLS_FOR_LANDMARKS;
  return { background, isWalled, landmarks: areLandmarks ? once : [], hasFixedSize };
}
