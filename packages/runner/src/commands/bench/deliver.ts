// What becomes of a finished report: the comparison, the printed form, the file and the baseline.
import { extname } from "node:path";
import { checkSaveable, compareWithBaseline, readBaseline, saveBaseline } from "../../benchmarks/baselines.ts";
import { reportChart } from "../../benchmarks/formats/chart.ts";
import { reportMarkdown } from "../../benchmarks/formats/markdown.ts";
import { recordsOf, reportCsv } from "../../benchmarks/formats/records.ts";
import { reportText } from "../../benchmarks/formats/terminal.ts";
import type { Report } from "../../benchmarks/report.ts";
import { Failure, Status } from "../../failure.ts";
import { writeOutput } from "../../files/gate.ts";
import { displayPath } from "../../files/paths.ts";
import { print, warn } from "../../terminal/output.ts";
import type { Home } from "../../workspace/home.ts";
import type { BenchFlags } from "./flags.ts";

const FORMATS: Record<string, (report: Report) => string | Promise<string>> = {
  ".json": (report) => `${JSON.stringify(recordsOf(report), null, 2)}\n`,
  ".csv": reportCsv,
  ".md": reportMarkdown,
  ".svg": reportChart,
};

const formatFor = (path: string): (typeof FORMATS)[string] | undefined => FORMATS[extname(path).toLowerCase()];

/** Refuses before the measuring what would otherwise fail after it. */
export function checkDeliverable(home: Home, { out, save, against }: BenchFlags): void {
  if (out && !formatFor(out)) throw new Failure(`--out takes a file that ends in ${Object.keys(FORMATS).join(", ")}.`);
  if (against) readBaseline(home, against);
  if (save) checkSaveable(home, save);
}

export async function deliver(home: Home, report: Report, flags: BenchFlags, asText = reportText): Promise<Status> {
  if (report.tables.length === 0) return Status.ok;
  const warnings = flags.against ? compareWithBaseline(report, readBaseline(home, flags.against)) : [];
  if (flags.json) for (const record of recordsOf(report)) print(JSON.stringify(record));
  else print(asText(report));
  for (const warning of warnings) warn(`Warning: ${warning}`);

  if (flags.save) {
    await saveBaseline(home, flags.save, report);
    warn(`Saved the baseline "${flags.save}".`);
  }
  if (flags.out) {
    writeOutput(flags.out, (await formatFor(flags.out)?.(report)) ?? "");
    warn(`Wrote ${displayPath(flags.out)}`);
  }
  return statusOfReport(report);
}

/** A ladder's low rungs are expected to decline or run out of time, so that counts only when nothing was measured. */
export function statusOfReport({ tables }: Report): Status {
  const rows = tables.flatMap((table) => table.rows);
  if (rows.some(({ error }) => error?.kind === "wrong" || error?.kind === "thrown")) return Status.wrong;
  if (rows.some(({ wholeProcess, error }) => wholeProcess && error?.kind === "input")) return Status.badInput;
  return rows.some(({ error }) => error) && !rows.some(({ measurement }) => measurement) ? Status.limit : Status.ok;
}
