import { basename, join } from "node:path";
import { reportChart } from "../../benchmarks/formats/chart.ts";
import { reportMarkdown } from "../../benchmarks/formats/markdown.ts";
import type { Report, Table } from "../../benchmarks/report.ts";
import { writeOutput } from "../../files/gate.ts";
import { updateMarkedSection } from "../../files/marked-section.ts";
import { displayPath } from "../../files/paths.ts";
import { warn } from "../../terminal/output.ts";

const LADDER = {
  mark: "bench",
  file: "ladder.svg",
  shows: "Time, states considered and states a second along the ladder",
};
const GROWTH = { mark: "growth", file: "growth.svg", shows: "How each variant grows" };

/**
 * Rewrites a marked section of a puzzle's README, adding it at the end if there is none, and its chart. A sweep has a
 * section of its own, which does not list the variants' ideas again.
 */
export function updateReadme(folder: string, report: Report): void {
  const { mark, file, shows } = report.tables[0].point ? GROWTH : LADDER;
  // Names that depend on where the command ran would change the page for no reason.
  const portable = { ...report, tables: report.tables.map(portableTable) };
  writeOutput(join(folder, file), reportChart(portable));
  const path = updateMarkedSection(folder, mark, `![${shows}](${file})\n\n${reportMarkdown(portable)}`);
  warn(`Wrote ${displayPath(path)} and ${file}`);
}

function portableTable(table: Table): Table {
  const { key, point, rows } = table;
  if (!point) return { ...table, name: key };
  return { ...table, point: { ...point, name: basename(point.name) }, rows: rows.map((row) => ({ ...row, idea: "" })) };
}
