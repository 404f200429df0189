import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { reportChart } from "../../benchmarks/formats/chart.ts";
import { reportMarkdown } from "../../benchmarks/formats/markdown.ts";
import type { Report } from "../../benchmarks/report.ts";
import { updateFile, writeOutput } from "../../files/gate.ts";
import { displayPath } from "../../files/paths.ts";
import { warn } from "../../terminal/output.ts";

const [OPENING, CLOSING] = ["<!-- bench -->", "<!-- /bench -->"];
const CHART_FILE = "ladder.svg";

/** Rewrites the marked section of a puzzle's README, adding it at the end if there is none, and its chart. */
export function updateReadme(folder: string, report: Report): void {
  // Names that depend on where the command ran would change the page for no reason.
  const portable = { ...report, tables: report.tables.map((table) => ({ ...table, name: table.key })) };
  const chart = `![Time, states considered and states a second along the ladder](${CHART_FILE})`;
  const section = `${OPENING}\n${chart}\n\n${reportMarkdown(portable)}${CLOSING}`;

  const path = join(folder, "README.md");
  const page = existsSync(path) ? readFileSync(path, "utf8") : "";
  const end = page.indexOf(CLOSING);
  const start = end < 0 ? -1 : page.lastIndexOf(OPENING, end);
  writeOutput(join(folder, CHART_FILE), reportChart(portable));
  updateFile(
    path,
    start < 0 ? `${page}\n${section}\n` : page.slice(0, start) + section + page.slice(end + CLOSING.length),
  );
  warn(`Wrote ${displayPath(path)} and ${CHART_FILE}`);
}
