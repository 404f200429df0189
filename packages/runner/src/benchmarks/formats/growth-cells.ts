// The words in a sweep's table, shared by the terminal, Markdown and the chart.
import { groupBy, uniq } from "es-toolkit";
import { showCount } from "../../terminal/units.ts";
import { type Growth, type Row, type Table, tableHeading } from "../report.ts";
import { absence, changeCell, medianCell, variantLabel } from "./cells.ts";

/** The tables of one sweep, turned so that each variant has a line. */
export interface GrowthTable {
  puzzle: string;
  heading: string;
  axis: string;
  sizes: number[];
  /** For each variant, its row at each size. */
  lines: Row[][];
  crossings: NonNullable<Table["crossings"]>;
}

export const GROWTH_LEGEND =
  "An exponent of 2 means that at the largest sizes, twice the size takes four times as long.";

/** Few programs grow by a higher power than this, so a steeper slope is more likely a piece of an exponential. */
const STEEP_EXPONENT = 4;

const listOf = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

export const withoutSize = (tables: readonly Table[]): Table[] => tables.filter(({ point }) => !point);

export function growthTablesOf(tables: readonly Table[]): GrowthTable[] {
  const sized = tables.flatMap(({ point, ...table }) => (point ? { ...table, point } : []));
  const sweeps = groupBy(sized, ({ puzzle, part, point }) => JSON.stringify([puzzle, part, point.sweep]));
  return Object.values(sweeps).map((sweep) => {
    const [{ puzzle, point, rows }] = sweep;
    return {
      puzzle,
      heading: `${tableHeading({ ...sweep[0], name: point.name })}, by ${point.axis}`,
      axis: point.axis,
      sizes: sweep.map((table) => table.point.size),
      lines: rows.map((_, index) => sweep.map((table) => table.rows[index])),
      crossings: sweep.flatMap(({ crossings = [] }) => crossings),
    };
  });
}

/** Returns the headings, and then a line for each variant. */
export function growthCells({ sizes, lines }: GrowthTable): string[][] {
  return [
    ["Variant", ...sizes.map(showCount), "Exponent"],
    ...lines.map((rows) => [variantLabel(rows[0]), ...rows.map(medianCell), exponentCell(rows[0].growth)]),
  ];
}

export function showExponent(exponent: number, digits = 2): string {
  // Rounding first keeps a slope of -0.001 from being shown with a sign.
  return Number(exponent.toFixed(digits)).toFixed(digits);
}

function exponentCell(growth: Growth | undefined): string {
  if (!growth) return "";
  const { exponent, exponentLow, exponentHigh, bend } = growth;
  const error = Math.max(exponent - exponentLow, exponentHigh - exponent, 0.01);
  return bend ? "no power" : `${showExponent(exponent)} ± ${showExponent(error)}`;
}

/** Returns the sentences that go under the table. */
export function growthRemarks(table: GrowthTable): string[] {
  return [
    ...crossingRemarks(table),
    ...table.lines.flatMap(([row]) => bendRemark(row, table.axis) ?? []),
    ...steepRemarks(table),
    ...uniq(table.lines.flatMap((rows) => rowRemarks(rows, table))),
  ];
}

function crossingRemarks({ crossings, axis }: GrowthTable): string[] {
  const groups = groupBy(crossings, ({ from, to, fasterAfter }) => `${from} ${to} ${fasterAfter}`);
  return Object.values(groups).map((group) => {
    const [{ from, to, fasterAfter }] = group;
    const overtaken = listOf(group.map(({ fasterBefore }) => fasterBefore));
    return `${fasterAfter} overtakes ${overtaken} between ${axis} ${showCount(from)} and ${showCount(to)}.`;
  });
}

function bendRemark({ variant, growth }: Row, axis: string): string | undefined {
  if (!growth?.bend) return undefined;
  const { size, before, after, isLowerBound } = growth.bend;
  const slopes = `from ${showExponent(before, 1)} to ${isLowerBound ? "at least " : ""}${showExponent(after, 1)}`;
  const change = `${after > before ? "rises" : "falls"} ${slopes}`;
  return `${variant} follows no power: at ${axis} ${showCount(size)} its slope ${change}.`;
}

function steepRemarks({ lines }: GrowthTable): string[] {
  const steep = lines.flatMap(([{ variant, growth }]) =>
    growth && !growth.bend && growth.exponentLow > STEEP_EXPONENT ? variant : [],
  );
  return steep.length > 0
    ? [`${listOf(steep)} may be exponential: these sizes cannot tell that from so high a power.`]
    : [];
}

/** A variant's notes, its verdicts, and its first error of each kind. */
function rowRemarks(rows: readonly Row[], { sizes, axis }: GrowthTable): string[] {
  return rows.flatMap((row, step) => {
    const at = `${row.variant} at ${axis} ${showCount(sizes[step])}`;
    const isNewError = row.error && rows.find(({ error }) => error?.kind === row.error?.kind) === row;
    return [
      ...(isNewError ? [`${row.isLeftOut ? "Some sizes were" : `${at}:`} ${absence(row)}`] : []),
      ...(row.note ? [`${row.variant}: ${row.note}`] : []),
      ...(row.change ? [`${at}, against the earlier version: ${changeCell(row)}`] : []),
    ];
  });
}
