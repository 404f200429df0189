// For each table, bar charts side by side, with the ladder running down the page. A sweep gets lines instead.
import { showDuration, showMagnitude } from "../../terminal/units.ts";
import { type Measurement, type Report, type Row, shortHeading, showMachine, tableHeading } from "../report.ts";
import { briefAbsence, variantLabel } from "./cells.ts";
import { growthTablesOf, withoutSize } from "./growth-cells.ts";
import { growthBlocks } from "./growth-chart.ts";
import { type Block, card, INNER_WIDTH, text } from "./svg.ts";

interface Panel {
  heading: string;
  color: string;
  valueIn: (measurement: Measurement) => number | undefined;
  show: (value: number) => string;
}

const PANELS: readonly Panel[] = [
  { heading: "Time", color: "#3b82c4", valueIn: ({ medianMs }) => medianMs, show: showDuration },
  {
    heading: "States considered",
    color: "#d9822b",
    valueIn: ({ stats }) => stats.states || undefined,
    show: showMagnitude,
  },
  {
    heading: "States a second",
    color: "#3a9d6e",
    valueIn: ({ stats, medianMs }) => (stats.states > 0 && medianMs > 0 ? (stats.states / medianMs) * 1000 : undefined),
    show: showMagnitude,
  },
];

const LABEL_WIDTH = 250;
const LONGEST_LABEL = 38;
/** The room that a panel keeps for the figure after its longest bar. */
const FIGURE_WIDTH = 70;
const ROW_HEIGHT = 22;

export function reportChart({ title, machine, tables, isOverview }: Report): string {
  const named = tables.flatMap((table) =>
    table.rows.map((row) => ({ ...row, variant: shortHeading(table), isDefault: false })),
  );
  const ladders = isOverview
    ? [ladderBlock("The defaults", named)]
    : withoutSize(tables).map((table) => ladderBlock(tableHeading(table), table.rows));
  const footnote = `Warm medians from text to answer, on log scales. ${showMachine(machine)}.`;
  return card(title, [...ladders, ...growthTablesOf(tables).flatMap(growthBlocks)], footnote);
}

function ladderBlock(heading: string, rows: readonly Row[]): Block {
  const labels = rows.flatMap((row, index) => {
    const characters = [...variantLabel(row)];
    const label =
      characters.length > LONGEST_LABEL ? `${characters.slice(0, LONGEST_LABEL - 1).join("")}…` : characters.join("");
    const name = text(
      LABEL_WIDTH - 12,
      textYOf(index),
      label,
      `text-anchor="end"${row.isDefault ? ' class="strong"' : ""}`,
    );
    return row.measurement ? name : [name, text(LABEL_WIDTH, textYOf(index), briefAbsence(row), 'class="faint"')];
  });
  const shown = PANELS.filter(({ valueIn }) =>
    rows.some(({ measurement }) => measurement && valueIn(measurement) !== undefined),
  );
  const width = Math.floor((INNER_WIDTH - LABEL_WIDTH) / shown.length);
  const panels = shown.flatMap((panel, index) => panelShapes(rows, panel, LABEL_WIDTH + index * width, width));
  return {
    shapes: [text(0, 0, heading, 'class="strong"'), ...labels, ...panels],
    height: (rows.length + 2.5) * ROW_HEIGHT,
  };
}

function panelShapes(
  rows: readonly Row[],
  { heading, color, valueIn, show }: Panel,
  left: number,
  width: number,
): string[] {
  const values = rows.map(({ measurement }) => measurement && valueIn(measurement));
  const scale = logScale(values.filter((value) => value !== undefined));
  const bars = values.flatMap((value, index) => {
    if (value === undefined) return [];
    const length = Math.max(2, Math.round(scale(value) * (width - FIGURE_WIDTH)));
    const bar = `<rect x="${left}" y="${textYOf(index) - 12}" width="${length}" height="15" rx="2" fill="${color}"/>`;
    return [bar, text(left + length + 6, textYOf(index), show(value))];
  });
  return [text(left, ROW_HEIGHT, heading, 'class="faint"'), ...bars];
}

/**
 * Maps values to bar lengths between 0 and 1. The scale starts at a third of the least value, so that near ties look
 * like ties.
 */
function logScale(values: readonly number[]): (value: number) => number {
  const logOf = (value: number): number => Math.log10(Math.max(value, 1e-6));
  const start = logOf(Math.min(...values)) - 0.5;
  return (value) => (logOf(value) - start) / (logOf(Math.max(...values)) - start);
}

function textYOf(row: number): number {
  return (row + 2) * ROW_HEIGHT;
}
