// For each table, three bar charts side by side, with the ladder running down the page.
import { escapeMarkup } from "@switchback/pictures/markup";
import { showDuration, showMagnitude } from "../../terminal/units.ts";
import { type Measurement, type Report, type Row, shortHeading, showMachine, tableHeading } from "../report.ts";
import { briefAbsence, variantLabel } from "./cells.ts";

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

const MARGIN = 20;
const LABEL_WIDTH = 250;
const LONGEST_LABEL = 38;
const PANEL_WIDTH = 230;
const LONGEST_BAR = 160;
const ROW_HEIGHT = 22;
const WIDTH = 2 * MARGIN + LABEL_WIDTH + PANELS.length * PANEL_WIDTH;

/** The chart brings its own background, so it reads on any page, whichever scheme the viewer's system reports. */
const STYLE = `text{font:13px system-ui,sans-serif;fill:#1f2328}.card{fill:#fff;stroke:#d0d7de}.strong{font-weight:600}
.faint{fill:#59636e}@media(prefers-color-scheme:dark){text{fill:#e6edf3}.card{fill:#0d1117;stroke:#30363d}.faint{fill:#9198a1}}`;

export function reportChart({ title, machine, tables, isOverview }: Report): string {
  const named = tables.flatMap((table) =>
    table.rows.map((row) => ({ ...row, variant: shortHeading(table), isDefault: false })),
  );
  const charts = isOverview
    ? [{ heading: "The defaults", rows: named }]
    : tables.map((table) => ({ heading: tableHeading(table), rows: table.rows }));
  const shapes = [text(MARGIN, MARGIN + 12, title, 'class="strong" style="font-size:16px"')];
  let top = MARGIN + 2 * ROW_HEIGHT;
  for (const { heading, rows } of charts) {
    shapes.push(`<g transform="translate(${MARGIN} ${top})">`, ...tableShapes(heading, rows), "</g>");
    top += (rows.length + 2.5) * ROW_HEIGHT;
  }
  shapes.push(
    text(MARGIN, top, `Warm medians from text to answer, on log scales. ${showMachine(machine)}.`, 'class="faint"'),
  );
  const height = top + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}</style>
<rect class="card" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8"/>
${shapes.join("\n")}
</svg>
`;
}

function tableShapes(heading: string, rows: readonly Row[]): string[] {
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
  const panels = PANELS.flatMap((panel, index) => panelShapes(rows, panel, LABEL_WIDTH + index * PANEL_WIDTH));
  return [text(0, 0, heading, 'class="strong"'), ...labels, ...panels];
}

function panelShapes(rows: readonly Row[], { heading, color, valueIn, show }: Panel, left: number): string[] {
  const values = rows.map(({ measurement }) => measurement && valueIn(measurement));
  const scale = logScale(values.filter((value) => value !== undefined));
  const bars = values.flatMap((value, index) => {
    if (value === undefined) return [];
    const length = Math.max(2, Math.round(scale(value) * LONGEST_BAR));
    const bar = `<rect x="${left}" y="${textYOf(index) - 12}" width="${length}" height="15" rx="2" fill="${color}"/>`;
    return [bar, text(left + length + 6, textYOf(index), show(value))];
  });
  return [text(left, ROW_HEIGHT, bars.length > 0 ? heading : `${heading}: not counted`, 'class="faint"'), ...bars];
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

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${escapeMarkup(content)}</text>`;
}
