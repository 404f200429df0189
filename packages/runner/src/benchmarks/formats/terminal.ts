import { range } from "es-toolkit";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { showAnswer } from "../../answers/answer.ts";
import { alignColumns, shortened } from "../../terminal/columns.ts";
import { oneLine, paint } from "../../terminal/output.ts";
import { showDuration, showRatio } from "../../terminal/units.ts";
import { type Report, type Row, showMachine, type Table, tableHeading } from "../report.ts";
import {
  absence,
  briefAbsence,
  changeCell,
  FIGURE_HEADINGS,
  figureCells,
  overviewCells,
  variantLabel,
  variantsByInputs,
} from "./cells.ts";
import {
  GROWTH_LEGEND,
  type GrowthTable,
  growthCells,
  growthRemarks,
  growthTablesOf,
  withoutSize,
} from "./growth-cells.ts";

const COLUMNS = 100;
const INDENT = "     ";
const LONGEST_LABEL = 28;
const LONGEST_INPUT = 15;
const INPUTS_ACROSS = 4;
const LEGEND = "Times run from the input's text to the answer. Rows with no clear difference share a rank.";

const dim = (text: string): string => paint("dim", text);
const labelOf = (row: Row): string => shortened(oneLine(variantLabel(row)), LONGEST_LABEL);

/** Breaks a long line at its spaces, and indents the lines that continue it. */
const wrapped = (line: string): string =>
  wrapAnsi(line, COLUMNS - INDENT.length, { trim: false }).replace(/ *\n */g, `\n${INDENT}`);

export function reportText({ title, machine, tables, isOverview }: Report): string {
  const header = `${paint("bold", oneLine(title))}\n${dim(showMachine(machine))}`;
  if (isOverview) return `${header}\n\n${headed(overviewCells(tables), [1, 2, 3, 4])}`;
  const plain = withoutSize(tables);
  const matrices = variantsByInputs(plain).flatMap((matrix) => matrixTexts(matrix, INPUTS_ACROSS));
  const growth = growthTablesOf(tables).map(growthText);
  const legends = [...(plain.length > 0 ? [LEGEND] : []), ...(growth.length > 0 ? [GROWTH_LEGEND] : [])];
  return [header, ...plain.map(tableText), ...matrices, ...growth, dim(legends.join("\n"))].join("\n\n");
}

/** A table that is too wide is cut into the fewest pieces that fit. */
function growthText(table: GrowthTable): string {
  const matrix = { heading: wrapped(oneLine(table.heading)), cells: growthCells(table) };
  const fits = (text: string): boolean => text.split("\n").every((line) => stringWidth(line) <= COLUMNS);
  let texts: string[];
  let pieces = 1;
  do texts = matrixTexts(matrix, Math.ceil((table.sizes.length + 1) / pieces));
  while (!texts.every(fits) && pieces++ <= table.sizes.length);
  const remarks = growthRemarks(table).map((remark) => wrapped(oneLine(remark)));
  return [...texts, remarks.join("\n")].filter(Boolean).join("\n\n");
}

function headed(cells: string[][], rightAligned: readonly number[]): string {
  const [heading, ...lines] = alignColumns(
    cells.map((row) => row.map(oneLine)),
    rightAligned,
  );
  return [dim(heading), ...lines].join("\n");
}

function tableText(table: Table): string {
  const { rows } = table;
  const cells = rows.map((row) =>
    row.measurement
      ? [String(row.measurement.rank), labelOf(row), ...figureCells(row.measurement)]
      : ["", labelOf(row), oneLine(absence(row))],
  );
  const [heading, ...lines] = alignColumns([["#", "Variant", ...FIGURE_HEADINGS], ...cells], [0, 2, 3, 5, 6]);
  const body = lines.map((line, index) =>
    rows[index].measurement ? line : paint(rows[index].error ? "red" : "dim", wrapped(line)),
  );
  const notes = rows.flatMap(({ variant, note }) =>
    note ? paint("yellow", wrapped(oneLine(`! ${variant}: ${note}`))) : [],
  );
  const verdicts = rows.flatMap((row) => (row.change ? [[labelOf(row), changeCell(row)]] : []));
  const against =
    verdicts.length > 0 ? ["", headed([["Variant", "Against the earlier version"], ...verdicts], [])] : [];
  const title = paint("bold", wrapped(oneLine(tableHeading(table) + agreedAnswer(rows))));
  return [title, dim(heading), ...body, ...notes, ...against].join("\n");
}

function agreedAnswer(rows: readonly Row[]): string {
  const answers = new Set(
    rows.flatMap(({ measurement, answer }) => (measurement && answer !== undefined ? showAnswer(answer) : [])),
  );
  return answers.size === 1 ? `: ${[...answers][0]}` : "";
}

function matrixTexts({ heading, cells }: { heading: string; cells: string[][] }, across: number): string[] {
  const texts: string[] = [];
  for (let first = 1; first < cells[0].length; first += across) {
    const slice = cells.map((row) => [
      shortened(row[0], LONGEST_LABEL),
      ...row.slice(first, first + across).map((cell) => shortened(cell, LONGEST_INPUT)),
    ]);
    texts.push(`${paint("bold", heading)}\n${headed(slice, range(1, across + 1))}`);
  }
  return texts;
}

/** Shows the tables of many puzzles and packages, one line for each. */
export function summaryText({ machine, tables }: Report): string {
  const lines = tables.flatMap((table) => {
    const timed = table.rows.flatMap(({ variant, measurement }) => (measurement ? [{ variant, ...measurement }] : []));
    const byTime = timed.toSorted((one, other) => one.medianMs - other.medianMs);
    const [fastest, slowest] = [byTime[0], byTime[byTime.length - 1]];
    const figures = fastest ? [fastest.variant, showDuration(fastest.medianMs), showRatio(slowest.ratio)] : [];
    const remarks = table.rows.flatMap((row) => {
      const isChanged = row.change?.verdict === "faster" || row.change?.verdict === "slower";
      const remark = isChanged ? changeCell(row) : !row.measurement && briefAbsence(row);
      return remark ? [[`  ${row.variant}: ${remark}`]] : [];
    });
    const input = `${table.key}${table.hasParts ? `, part ${table.part}` : ""}`;
    return [[table.puzzle, shortened(input, LONGEST_LABEL), ...figures], ...remarks];
  });
  const table = headed([["Package", "Input", "Fastest", "Time", "Slowest"], ...lines], [3, 4]);
  return `${paint("bold", "Summary")}  ${dim(showMachine(machine))}\n${table}`;
}
