import { showAnswer } from "../../answers/answer.ts";
import { alignColumns } from "../../terminal/columns.ts";
import { oneLine, paint } from "../../terminal/output.ts";
import { showDuration, showRatio } from "../../terminal/units.ts";
import { type Report, type Row, showMachine, type Table, tableHeading } from "../report.ts";
import {
  absence,
  baselineCell,
  briefAbsence,
  FIGURE_HEADINGS,
  figureCells,
  variantLabel,
  variantsByInputs,
} from "./cells.ts";
import { logScale } from "./log-scale.ts";

const BAR_COLUMNS = 20;
const INPUTS_ACROSS = 6;

const dim = (text: string): string => paint("dim", text);
const after = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + 1 + index);

export function reportText({ title, machine, tables }: Report): string {
  const header = `${paint("bold", oneLine(title))}\n${dim(showMachine(machine))}`;
  const legend = dim(
    "Times run from the input's text to the answer. Warm medians rank; bars show them on a log scale.",
  );
  return [header, ...tables.map(tableText), ...variantsByInputs(tables).flatMap(matrixTexts), legend].join("\n\n");
}

function tableText(table: Table): string {
  const { rows } = table;
  const hasBaseline = rows.some(({ baseline }) => baseline);
  const cellsOf = (row: Row): string[] => {
    const label = oneLine(variantLabel(row));
    if (!row.measurement) return ["", label];
    return [
      String(row.measurement.rank),
      label,
      ...figureCells(row.measurement),
      ...(hasBaseline ? [baselineCell(row)] : []),
    ];
  };
  const headings = ["#", "Variant", ...FIGURE_HEADINGS, ...(hasBaseline ? ["Baseline"] : [])];
  const padded = rows.map(cellsOf).map((cells) => headings.map((_, column) => cells[column] ?? ""));
  const [heading, ...lines] = alignColumns([headings, ...padded], [0, ...after(1, FIGURE_HEADINGS.length)]);

  const scale = logScale(rows.flatMap(({ measurement }) => measurement?.medianMs ?? []));
  const body = rows.flatMap((row, index) => {
    const bar = row.measurement ? "█".repeat(Math.ceil(scale(row.measurement.medianMs) * BAR_COLUMNS)) : "";
    const trouble = row.measurement ? "" : `  ${paint(row.error ? "red" : "dim", oneLine(absence(row)))}`;
    const note = row.note ? [`   ${paint("yellow", `! ${oneLine(row.note)}`)}`] : [];
    const second = `   ${paint("cyan", bar.padEnd(BAR_COLUMNS))} ${dim(oneLine(row.idea))}`;
    return [lines[index] + trouble, ...(bar || row.idea ? [second.trimEnd()] : []), ...note];
  });
  return [paint("bold", oneLine(tableHeading(table) + agreedAnswer(rows))), dim(heading), ...body].join("\n");
}

function agreedAnswer(rows: readonly Row[]): string {
  const answers = new Set(
    rows.flatMap(({ measurement, answer }) => (measurement && answer !== undefined ? showAnswer(answer) : [])),
  );
  return answers.size === 1 ? `: ${[...answers][0]}` : "";
}

function matrixTexts({ heading, cells }: { heading: string; cells: string[][] }): string[] {
  const texts: string[] = [];
  for (let first = 1; first < cells[0].length; first += INPUTS_ACROSS) {
    const slice = cells.map((row) => [row[0], ...row.slice(first, first + INPUTS_ACROSS)].map(oneLine));
    const [names, ...lines] = alignColumns(slice, after(0, INPUTS_ACROSS));
    texts.push([paint("bold", heading), dim(names), ...lines].join("\n"));
  }
  return texts;
}

/** One line for each table of many reports. */
export function summaryText({ machine, tables }: Report): string {
  const lines = tables.map((table) => {
    const timed = table.rows.flatMap(({ variant, measurement }) => (measurement ? [{ variant, ...measurement }] : []));
    const byTime = timed.toSorted((one, other) => one.medianMs - other.medianMs);
    const [fastest, slowest] = [byTime[0], byTime[byTime.length - 1]];
    const figures = fastest
      ? [fastest.variant, showDuration(fastest.medianMs), slowest.variant, showRatio(slowest.ratio)]
      : ["", "", "", ""];
    const remarks = table.rows.flatMap((row) => {
      if (!row.measurement) return `${row.variant}: ${briefAbsence(row)}`;
      return row.baseline?.verdict === "faster" || row.baseline?.verdict === "slower"
        ? `${row.variant}: ${baselineCell(row)}`
        : [];
    });
    return [
      table.puzzle,
      `${table.key}${table.hasParts ? `, part ${table.part}` : ""}`,
      ...figures,
      remarks.join(", "),
    ].map(oneLine);
  });
  const [heading, ...body] = alignColumns(
    [["Package", "Input", "Fastest", "Time", "Slowest", "Ratio", ""], ...lines],
    [3, 5],
  );
  return [`${paint("bold", "Summary")}  ${dim(showMachine(machine))}`, dim(heading), ...body].join("\n");
}
