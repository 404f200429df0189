// The words in a results table, shared by the terminal and Markdown.
import { showBytes, showCount, showDuration, showMagnitude, showRatio } from "../../terminal/units.ts";
import { type Measurement, type Row, statesPerSecond, type Table } from "../report.ts";

export const FIGURE_HEADINGS = [
  "First call",
  "Warm median",
  "Spread",
  "Parse",
  "Samples",
  "Ratio",
  "States",
  "States/s",
  "Peak memory",
];

export function variantLabel({ variant, isDefault, wholeProcess }: Row): string {
  return `${variant}${isDefault ? " (default)" : ""}${wholeProcess ? " (whole process)" : ""}`;
}

export function figureCells(measurement: Measurement): string[] {
  const { coldMs, medianMs, lowMs, highMs, rounds, parseMs, samples, stats, peakBytes } = measurement;
  const rate = statesPerSecond(measurement);
  return [
    showDuration(coldMs),
    showDuration(medianMs),
    rounds > 1 && medianMs > 0 ? `±${Math.round((50 * (highMs - lowMs)) / medianMs)}%` : "",
    parseMs > 0 ? showDuration(parseMs) : "",
    showCount(samples),
    ratioCell(measurement),
    stats.states === undefined ? "" : showCount(stats.states),
    rate === undefined ? "" : showMagnitude(rate),
    peakBytes === undefined ? "" : showBytes(peakBytes),
  ];
}

export function ratioCell({ rank, ratio }: Measurement): string {
  if (rank > 1) return showRatio(ratio);
  return ratio === 1 ? "fastest" : "no clear difference";
}

/** What a row says in place of figures. */
export function absence({ error }: Row): string {
  return error?.message.split("\n")[0] ?? "not solved yet";
}

export function briefAbsence({ error }: Row): string {
  if (!error) return "not solved yet";
  const words = {
    declined: "declines",
    time: "out of time",
    memory: "out of memory",
    thrown: "threw",
    wrong: "wrong",
    input: "cannot run",
  };
  return words[error.kind as keyof typeof words] ?? "over a limit";
}

export function baselineCell({ baseline }: Row): string {
  if (baseline?.ratio === undefined || baseline.verdict === "no clear difference") return baseline?.verdict ?? "";
  return `${showRatio(Math.max(baseline.ratio, 1 / baseline.ratio))} ${baseline.verdict}`;
}

/** For each part that was measured on several inputs: warm medians, with a row for each variant. */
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

function medianCell(row: Row): string {
  return row.measurement ? showDuration(row.measurement.medianMs) : briefAbsence(row);
}
