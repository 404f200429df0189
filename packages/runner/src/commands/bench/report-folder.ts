// A run over many puzzles collects their reports in a folder, because under turbo each comes from another process.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "../../benchmarks/report.ts";
import { updateFile } from "../../files/gate.ts";

export function leaveReport(folder: string, report: Report): void {
  updateFile(join(folder, `${report.tables[0].puzzle}.report.json`), JSON.stringify(report));
}

/** Returns the reports in the order of their puzzles' and packages' names. */
export function collectReports(folder: string): Report[] {
  return readdirSync(folder)
    .sort()
    .map((file): Report => JSON.parse(readFileSync(join(folder, file), "utf8")));
}
