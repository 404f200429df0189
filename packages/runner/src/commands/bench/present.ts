// Sends a finished report to the destinations in the plan, and returns the command's exit status.
import { saveBaseline } from "../../benchmarks/baselines.ts";
import { compareWithBaseline } from "../../benchmarks/compare-with-baseline.ts";
import { recordsOf } from "../../benchmarks/formats/records.ts";
import { reportText, summaryText } from "../../benchmarks/formats/terminal.ts";
import type { Report } from "../../benchmarks/report.ts";
import { Status, worstOf } from "../../failure.ts";
import { writeAndTell } from "../../files/gate.ts";
import { print, warn } from "../../terminal/output.ts";
import { statusOfReport, statusOfSpeed } from "./exit-status.ts";
import type { BenchPlan, Destinations } from "./plan.ts";
import { updateReadme } from "./readme.ts";
import { leaveReport } from "./report-folder.ts";
import { warningsAbout } from "./warnings.ts";
import { updateYearReadme } from "./year-readme.ts";

export interface Measured {
  report: Report;
  /** The status of any trouble that the report's rows do not show, such as an input that was refused. */
  status: Status;
}

export async function present(
  { home, scope, against, destinations }: BenchPlan,
  { report, status }: Measured,
): Promise<Status> {
  if (report.tables.length === 0) return worstOf([status, statusOfSpeed(report, against)]);
  const { stdout, file, baselineName, readme, reportFolder } = destinations;
  const baselineWarnings = against?.baseline ? compareWithBaseline(report, against.baseline) : [];
  printReport(report, stdout);
  if (reportFolder) {
    // The run that collects the reports gives the warnings, once for all of them.
    if (stdout === "tables") print("");
    leaveReport(reportFolder, report);
  } else {
    for (const warning of [...baselineWarnings, ...warningsAbout(report, against?.name)]) warn(`Warning: ${warning}`);
  }

  if (baselineName) {
    await saveBaseline(home, baselineName, report);
    warn(`Saved the baseline "${baselineName}".`);
  }
  if (file) writeAndTell(file.path, await file.format(report));
  const outcome = worstOf([status, statusOfReport(report), statusOfSpeed(report, against)]);
  if (readme && scope.kind === "puzzle" && outcome === Status.ok) updateReadme(scope.entry.folder, report);
  if (readme && scope.kind === "group") updateYearReadme(home, scope, report);
  return outcome;
}

function printReport(report: Report, form: Destinations["stdout"]): void {
  if (form === "tables") print(reportText(report));
  if (form === "summary") print(summaryText(report));
  if (form === "json") for (const record of recordsOf(report)) print(JSON.stringify(record));
}
