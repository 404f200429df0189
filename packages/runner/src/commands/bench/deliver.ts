// What becomes of a finished report: the comparison, the printed form, the file, the baseline and the README.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { compareWithBaseline, hasBaseline, readBaseline, saveBaseline } from "../../benchmarks/baselines.ts";
import { reportChart } from "../../benchmarks/formats/chart.ts";
import { reportMarkdown } from "../../benchmarks/formats/markdown.ts";
import { recordsOf, reportCsv } from "../../benchmarks/formats/records.ts";
import { reportText } from "../../benchmarks/formats/terminal.ts";
import { type Report, type Row, shortHeading } from "../../benchmarks/report.ts";
import { Failure, Status, worstOf } from "../../failure.ts";
import { updateFile, writeAndTell, writeOutput } from "../../files/gate.ts";
import { displayPath } from "../../files/paths.ts";
import { print, warn } from "../../terminal/output.ts";
import type { Home } from "../../workspace/home.ts";
import { leaveForSummary } from "./everything.ts";
import type { BenchFlags } from "./plan.ts";

const FORMATS: Record<string, (report: Report) => string | Promise<string>> = {
  ".json": (report) => `${JSON.stringify(recordsOf(report), null, 2)}\n`,
  ".csv": reportCsv,
  ".md": reportMarkdown,
  ".svg": reportChart,
};

const BUSY =
  "The machine was too busy to give the solvers a core of their own. Their waits are left out, but a quiet machine tells more.";

const DISPUTED =
  "Answers that disagree are not ranked, since only an example or the site can prove which of them is right.";

const [OPENING, CLOSING] = ["<!-- bench -->", "<!-- /bench -->"];
const CHART_FILE = "ladder.svg";

const formatFor = (path: string): (typeof FORMATS)[string] | undefined => FORMATS[extname(path).toLowerCase()];

/** Refuses before the measuring what would otherwise fail after it. */
export function checkDeliverable(home: Home, { out, save, against, failSlower }: BenchFlags): void {
  if (out && !formatFor(out)) throw new Failure(`--out takes a file that ends in ${Object.keys(FORMATS).join(", ")}.`);
  if (failSlower !== undefined && !against) throw new Failure("--fail-slower goes with --against.");
  if (against && hasBaseline(home, against)) readBaseline(home, against);
  if (save) readBaseline(home, save);
}

export async function deliver(home: Home, report: Report, flags: BenchFlags, asText = reportText): Promise<Status> {
  if (report.tables.length === 0) return statusOfSpeed([], flags);
  leaveForSummary(report);
  const { against } = flags;
  const rows = report.tables.flatMap((table) => table.rows);
  const warnings =
    against && hasBaseline(home, against) ? compareWithBaseline(report, readBaseline(home, against)) : [];
  for (const table of report.tables)
    for (const { variant, baseline } of table.rows)
      if (baseline?.note)
        warnings.push(`${shortHeading(table)}, ${variant}: not comparable with ${against}: ${baseline.note}.`);
  for (const table of report.isOverview ? report.tables : [])
    if (table.rows[0].note) warnings.push(`${shortHeading(table)}: ${table.rows[0].note}.`);
  if (rows.some(({ error, wholeProcess }) => error?.kind === "disputed" && !wholeProcess)) warnings.push(DISPUTED);
  if (rows.some(({ measurement }) => measurement?.busy)) warnings.push(BUSY);
  if (flags.json) for (const record of recordsOf(report)) print(JSON.stringify(record));
  else print(asText(report));
  for (const warning of warnings) warn(`Warning: ${warning}`);

  if (flags.save) {
    await saveBaseline(home, flags.save, report);
    warn(`Saved the baseline "${flags.save}".`);
  }
  if (flags.out) writeAndTell(flags.out, (await formatFor(flags.out)?.(report)) ?? "");
  return worstOf([statusOfReport(report), statusOfSpeed(rows, flags)]);
}

/** The outcome of `--fail-slower`. A check that compared nothing does not pass. */
function statusOfSpeed(rows: readonly Row[], { failSlower, against }: BenchFlags): Status {
  if (failSlower === undefined) return Status.ok;
  if (!rows.some(({ baseline }) => baseline && baseline.verdict !== "not comparable")) {
    warn(`--fail-slower does not pass, since nothing could be compared with ${against}.`);
    return Status.badInput;
  }
  const tooSlow = rows.filter(({ baseline }) => (baseline?.ratioLow ?? 0) > 1 + failSlower / 100);
  for (const { variant } of tooSlow) warn(`${variant} is over ${failSlower}% slower than ${against}.`);
  return tooSlow.length > 0 ? Status.slower : Status.ok;
}

/** A ladder's low rungs are expected to decline or run out of time, so that counts only when nothing was measured. */
export function statusOfReport({ tables }: Report): Status {
  const rows = tables.flatMap((table) => table.rows);
  if (rows.some(({ error }) => error && ["wrong", "disputed", "thrown"].includes(error.kind))) return Status.wrong;
  if (rows.some(({ wholeProcess, error }) => wholeProcess && error?.kind === "input")) return Status.badInput;
  return rows.some(({ error }) => error) && !rows.some(({ measurement }) => measurement) ? Status.limit : Status.ok;
}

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
