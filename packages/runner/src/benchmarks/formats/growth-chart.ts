// A sweep as lines on logarithmic axes, on which a power is straight. Each line has its name at its end.
import { range } from "es-toolkit";
import stringWidth from "string-width";
import { shortened } from "../../terminal/columns.ts";
import { showCount, showDuration, showMagnitude } from "../../terminal/units.ts";
import type { Row } from "../report.ts";
import { briefAbsence } from "./cells.ts";
import { type GrowthTable, showExponent } from "./growth-cells.ts";
import { type Block, INNER_WIDTH, LINE_COLOR_COUNT, text } from "./svg.ts";

interface Panel {
  heading: string;
  valueIn(row: Row): number | undefined;
  show(value: number): string;
  remark(row: Row): string;
}

interface Label {
  x: number;
  y: number;
  content: string;
}

const PANELS: readonly Panel[] = [
  {
    heading: "Time",
    valueIn: ({ measurement }) => measurement?.medianMs,
    show: (ms) => showDuration(ms).replace(/\.0+ /, " "),
    remark: ({ growth }) =>
      growth ? ` · ${growth.bend ? "no power" : `exponent ${showExponent(growth.exponent, 1)}`}` : "",
  },
  {
    heading: "States considered",
    valueIn: ({ measurement }) => measurement?.stats.states,
    show: showMagnitude,
    remark: () => "",
  },
];

const PLOT = { left: 60, right: INNER_WIDTH - 300, top: 36, leastHeight: 280, below: 62 };
/** `characterWidth` is generous, because the viewer chooses the font. */
const LABEL = { height: 16, gap: 16, characterWidth: 8, longestName: 24 };
const MOST_TICKS = 8;

/** Returns a block for each panel that has something to show, and then the names of the variants that have no line. */
export function growthBlocks(table: GrowthTable): Block[] {
  const panels = PANELS.filter(({ valueIn }) => table.lines.flat().some((row) => valueIn(row)));
  const untimed = table.lines.filter((rows) => !rows.some(({ measurement }) => measurement));
  return [
    { shapes: [text(0, 0, table.heading, 'class="strong"')], height: panels.length > 0 ? 0 : 24 },
    ...panels.map((panel) => panelBlock(table, panel)),
    ...untimed.map(([row]) => ({
      shapes: [text(0, 0, `${shortened(row.variant, LABEL.longestName)}: ${briefAbsence(row)}`, 'class="faint"')],
      height: 24,
    })),
  ];
}

function panelBlock({ sizes, lines, axis }: GrowthTable, { heading, valueIn, show, remark }: Panel): Block {
  const bottom = PLOT.top + Math.max(PLOT.leastHeight, lines.length * LABEL.height);
  const ticks = powersOfTenAround(lines.flat().flatMap((row) => valueIn(row) || []));
  const xOf = logScale(sizes, PLOT.left, PLOT.right);
  const yOf = logScale(ticks, bottom, PLOT.top);
  const drawn = lines.flatMap((rows, index) => {
    const points = rows.flatMap((row, step) => {
      const value = valueIn(row);
      return value ? { x: xOf(sizes[step]), y: yOf(value) } : [];
    });
    const content = shortened(rows[0].variant, LABEL.longestName) + remark(rows[0]);
    return points.length > 0 ? { index, points, end: points[points.length - 1], content } : [];
  });
  const labels = drawn.map(({ end, content }) => ({ x: end.x + LABEL.gap, y: end.y, content }));
  for (const column of columnsOf(labels)) spread(column, bottom);

  const grid = [
    ...ticks.flatMap((value) => [
      `<path class="grid" d="M${PLOT.left} ${yOf(value)}H${PLOT.right}"/>`,
      text(PLOT.left - 8, yOf(value) + 4, show(value), 'class="faint" text-anchor="end"'),
    ]),
    ...sizes.map((size) => `<path class="grid" d="M${xOf(size)} ${PLOT.top}V${bottom}"/>`),
    ...sizeLabels(sizes, xOf).map(({ x, content }) =>
      text(x, bottom + 18, content, 'class="faint" text-anchor="middle"'),
    ),
    text((PLOT.left + PLOT.right) / 2, bottom + 36, axis, 'class="faint" text-anchor="middle"'),
  ];
  const colorOf = (index: number): string => `color${index % LINE_COLOR_COUNT}`;
  const strokes = drawn.flatMap(({ index, points, end }, place) => [
    `<g class="${colorOf(index)}" stroke="currentColor" fill="none">`,
    `<polyline points="${points.map(({ x, y }) => `${x},${y}`).join(" ")}" stroke-width="2"${index < LINE_COLOR_COUNT ? "" : ' stroke-dasharray="6 4"'}/>`,
    ...points.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="2.5" fill="currentColor"/>`),
    `<path d="M${end.x} ${end.y}L${labels[place].x - 3} ${labels[place].y}" stroke-dasharray="1 2"/>`,
    "</g>",
  ]);
  // The names come last, so that no line is drawn over them.
  const names = labels.map(({ x, y, content }, place) =>
    text(x, y + 4, content, `class="label ${colorOf(drawn[place].index)}"`),
  );
  return {
    shapes: [text(0, 20, heading, 'class="faint"'), ...grid, ...strokes, ...names],
    height: bottom + PLOT.below,
  };
}

/** Maps the first of some ascending values to `from`, and the last to `to`. */
function logScale(values: readonly number[], from: number, to: number): (value: number) => number {
  const span = Math.log(values[values.length - 1] / values[0]);
  return (value) => Math.round(from + (to - from) * (span > 0 ? Math.log(value / values[0]) / span : 0.5));
}

function powersOfTenAround(values: readonly number[]): number[] {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const step = Math.ceil((high - low) / MOST_TICKS);
  return range(low, high + step, step).map((power) => 10 ** power);
}

const widthOf = ({ content }: Pick<Label, "content">): number => stringWidth(content) * LABEL.characterWidth;

/** Leaves out a size whose figure would run into the one before it. */
function sizeLabels(sizes: readonly number[], xOf: (size: number) => number): Omit<Label, "y">[] {
  const kept: Omit<Label, "y">[] = [];
  for (const size of sizes) {
    const label = { x: xOf(size), content: size < 1e9 ? showCount(size) : Number(size.toPrecision(3)).toExponential() };
    const last = kept.at(-1);
    if (!last || label.x - last.x > (widthOf(last) + widthOf(label)) / 2 + 4) kept.push(label);
  }
  return kept;
}

/** Groups the labels so that those of different groups cannot overlap, whatever their heights. */
function columnsOf(labels: readonly Label[]): Label[][] {
  const columns: Label[][] = [];
  let right = -Infinity;
  for (const label of labels.toSorted((one, other) => one.x - other.x)) {
    if (label.x > right) columns.push([]);
    columns[columns.length - 1].push(label);
    right = Math.max(right, label.x + widthOf(label));
  }
  return columns;
}

/** Moves labels down until none overlaps the one above, and then up again as far as is needed to fit above `bottom`. */
function spread(column: readonly Label[], bottom: number): void {
  const downwards = column.toSorted((one, other) => one.y - other.y);
  let free = PLOT.top;
  for (const label of downwards) {
    label.y = Math.max(label.y, free);
    free = label.y + LABEL.height;
  }
  free = bottom;
  for (const label of downwards.toReversed()) {
    label.y = Math.min(label.y, free);
    free = label.y - LABEL.height;
  }
}
