// The ways in which a grid gets smaller or plainer.
import { range } from "es-toolkit";
import type { GridRules } from "./grid-rules.ts";
import { removeRuns, type Try } from "./removal.ts";

type GridPass = (rows: readonly string[], rules: GridRules, accepts: Try<string>) => Promise<void>;

/** A board that is drawn with its walls takes two rows and up to four columns for each cell. */
const CELL = { rows: 2, columns: 4 };

export const removeRows: GridPass = async (rows, rules, accepts) => {
  if (rules.hasFixedSize) return;
  await removeInside(rows.length, rules, CELL.rows, (kept) => accepts(kept.map((y) => rows[y])));
};

export const removeColumns: GridPass = async (rows, rules, accepts) => {
  if (rules.hasFixedSize) return;
  const withColumns = (kept: readonly number[]): string[] => rows.map((row) => kept.map((x) => row[x]).join(""));
  await removeInside(rows[0].length, rules, CELL.columns, (kept) => accepts(withColumns(kept)));
};

/** Turns cells into background, which leaves only those that matter, and often lets more rows and columns go. */
export const clearCells: GridPass = async (rows, { background, isWalled, landmarks }, accepts) => {
  const [width, margin] = [rows[0].length, Number(isWalled)];
  const isInside = (x: number, y: number): boolean => Math.min(x, y, width - 1 - x, rows.length - 1 - y) >= margin;
  const cells = [...rows.join("")];
  const clearable = range(cells.length).filter(
    (cell) => ![background, ...landmarks].includes(cells[cell]) && isInside(cell % width, Math.floor(cell / width)),
  );
  await removeRuns(clearable, (kept) => {
    const cleared = [...cells];
    for (const cell of clearable) cleared[cell] = background;
    for (const cell of kept) cleared[cell] = cells[cell];
    return accepts(rows.map((_, y) => cleared.slice(y * width, (y + 1) * width).join("")));
  });
};

/** Removes rows or columns, by their numbers. A wall's two stay. */
function removeInside(count: number, { isWalled }: GridRules, longestRun: number, accepts: Try<number>): Promise<void> {
  const [first, last] = isWalled ? [[0], [count - 1]] : [[], []];
  const inside = range(first.length, count - last.length);
  return removeRuns(inside, async (kept) => kept.length > 0 && accepts([...first, ...kept, ...last]), longestRun);
}
