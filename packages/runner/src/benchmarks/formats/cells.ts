// The words in a results table, shared by the terminal and Markdown.
import { sumBy } from "es-toolkit";
import { showBytes, showCount, showDuration, showMagnitude, showRatio } from "../../terminal/units.ts";
import { type Measurement, type Row, shortHeading, type Table } from "../report.ts";
import { isSame, type Ratio, SAME_WITHIN } from "../statistics.ts";

export const FIGURE_HEADINGS = ["First call", "Warm", "Ratio (95% interval)", "States", "Memory"];

const THE_SAME = `the same, within ${100 * SAME_WITHIN}%`;

export function variantLabel({ variant, isDefault, wholeProcess }: Row): string {
  return `${variant}${isDefault ? " (default)" : ""}${wholeProcess ? " (whole process)" : ""}`;
}

export function figureCells(measurement: Measurement): string[] {
  const { coldMs, medianMs, stats, peakBytes } = measurement;
  return [
    showDuration(coldMs),
    showDuration(medianMs),
    ratioCell(measurement),
    stats.states === undefined ? "" : (stats.states < 1e6 ? showCount : showMagnitude)(stats.states),
    peakBytes === undefined ? "" : showBytes(peakBytes),
  ];
}

export function ratioCell(measurement: Measurement): string {
  const { rank, tie, ratio } = measurement;
  if (rank > 1) return `${showRatio(ratio)} ${intervalOf(measurement)}`;
  return tie === undefined ? "fastest" : tieCell(measurement);
}

function tieCell(ratio: Ratio): string {
  return isSame(ratio) ? THE_SAME : `could not tell ${intervalOf(ratio)}`;
}

function intervalOf({ ratioLow, ratioHigh }: Ratio): string {
  return `(${showRatio(ratioLow)}–${showRatio(ratioHigh)})`.replaceAll("×", "");
}

/** What a row says in place of figures. */
export function absence({ error }: Row): string {
  return error?.message.split("\n")[0] ?? "not solved yet";
}

export function briefAbsence({ error, isLeftOut }: Row): string {
  if (isLeftOut) return "left out";
  if (!error) return "not solved yet";
  const words = {
    declined: "declines",
    time: "out of time",
    memory: "out of memory",
    thrown: "threw",
    wrong: "wrong",
    disputed: "disagrees",
    unchecked: "unchecked",
    input: "cannot run",
  };
  return words[error.kind as keyof typeof words] ?? "over a limit";
}

export function changeCell({ change }: Row): string {
  if (!change) return "";
  const { verdict, ratio, ratioLow = 1, ratioHigh = 1 } = change;
  if (verdict === "not comparable") return verdict;
  if (ratio === undefined) return `at least ${showRatio(verdict === "slower" ? ratioLow : 1 / ratioHigh)} ${verdict}`;
  if (verdict === "no clear difference") return tieCell({ ratio, ratioLow, ratioHigh });
  const gain = { ratio: 1 / ratio, ratioLow: 1 / ratioHigh, ratioHigh: 1 / ratioLow };
  const shown = ratio < 1 ? gain : { ratio, ratioLow, ratioHigh };
  return `${showRatio(shown.ratio)} ${verdict} ${intervalOf(shown)}`;
}

/** Returns a table's cells: the headings first, and then a line for each row. */
export function figureTable(firstHeading: string, rows: readonly (Row & { name?: string })[]): string[][] {
  const lastHeading = rows.some(({ change }) => change) ? ["Against"] : [];
  return [
    [firstHeading, ...FIGURE_HEADINGS, ...lastHeading],
    ...rows.map((row) => [
      row.name ?? variantLabel(row),
      ...(row.measurement ? figureCells(row.measurement) : [briefAbsence(row), "", "", "", ""]),
      ...lastHeading.map(() => changeCell(row)),
    ]),
  ];
}

/** Returns the cells of an overview, which has a line for each part of each puzzle and ends with their total. */
export function overviewCells(tables: readonly Table[]): string[][] {
  const rows = tables.flatMap((table) => table.rows.map((row) => ({ name: shortHeading(table), ...row })));
  const measured = rows.flatMap(({ measurement }) => measurement ?? []);
  const total = (time: "coldMs" | "medianMs"): string => showDuration(sumBy(measured, (each) => each[time]));
  const withoutRatio = (cells: string[]): string[] => cells.toSpliced(3, 1);
  return [
    ...figureTable("Puzzle", rows).map(withoutRatio),
    [measured.length < rows.length ? "Total of those measured" : "Total", total("coldMs"), total("medianMs")],
  ];
}

/**
 * Returns a table of warm medians for each part that was measured on several inputs, with a row for each variant and a
 * column for each input.
 */
export function variantsByInputs(tables: readonly Table[]): { heading: string; cells: string[][] }[] {
  const sharesLadder = (one: Table, other: Table): boolean =>
    one.puzzle === other.puzzle &&
    one.part === other.part &&
    String(one.rows.map(variantLabel)) === String(other.rows.map(variantLabel));
  return tables
    .map((table) => tables.filter((other) => sharesLadder(table, other)))
    .filter((group, index) => group.length > 1 && group[0] === tables[index])
    .map((group) => ({
      heading: `${group[0].hasParts ? `Part ${group[0].part}: warm` : "Warm"} medians, variants by inputs`,
      cells: [
        ["Variant", ...group.map(({ key }) => key)],
        ...group[0].rows.map((row, index) => [variantLabel(row), ...group.map(({ rows }) => medianCell(rows[index]))]),
      ],
    }));
}

export function medianCell(row: Row): string {
  return row.measurement ? showDuration(row.measurement.medianMs) : briefAbsence(row);
}
