import { join } from "node:path";
import { reportChart } from "../../benchmarks/formats/chart.ts";
import { reportMarkdown } from "../../benchmarks/formats/markdown.ts";
import type { Report } from "../../benchmarks/report.ts";
import { writeOutput } from "../../files/gate.ts";
import { updateMarkedSection } from "../../files/marked-section.ts";
import { displayPath } from "../../files/paths.ts";
import { warn } from "../../terminal/output.ts";

const CHART_FILE = "ladder.svg";

/** Rewrites the marked section of a puzzle's README, adding it at the end if there is none, and its chart. */
export function updateReadme(folder: string, report: Report): void {
  // Names that depend on where the command ran would change the page for no reason.
  const portable = { ...report, tables: report.tables.map((table) => ({ ...table, name: table.key })) };
  const chart = `![Time, states considered and states a second along the ladder](${CHART_FILE})`;
  writeOutput(join(folder, CHART_FILE), reportChart(portable));
  const path = updateMarkedSection(folder, "bench", `${chart}\n\n${reportMarkdown(portable)}`);
  warn(`Wrote ${displayPath(path)} and ${CHART_FILE}`);
}
