// Bare `bench`: turbo runs each package's `bench` script, and each leaves its report in a folder for the summary.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pick } from "es-toolkit";
import { temporaryFolder } from "../../at-exit.ts";
import type { Report } from "../../benchmarks/report.ts";
import { Status } from "../../failure.ts";
import { warn } from "../../terminal/output.ts";
import type { Home } from "../../workspace/home.ts";
import { runTurbo } from "../../workspace/tools.ts";
import type { BenchFlags } from "./plan.ts";

const FOLDER_VARIABLE = "SWITCHBACK_REPORTS";

export interface Reports {
  reports: Report[];
  status: Status;
}

export async function benchThroughTurbo(home: Home, flags: BenchFlags): Promise<Reports> {
  // The other flags apply once, to the reports together.
  const forEach = pick(flags, ["examples", "budget", "timeout", "threads", "memory", "readme", "against"]);
  const passed = Object.entries(forEach).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return value === true ? `--${name}` : `--${name}=${value}`;
  });
  // Only puzzles have a ladder in their README.
  const filter = flags.readme ? ["--filter=./puzzles/*"] : [];
  const folder = temporaryFolder();
  const args = ["bench", "--concurrency=1", ...filter, "--", ...passed];
  const hasPassed = await runTurbo(home, args, { env: { [FOLDER_VARIABLE]: folder }, toStandardError: flags.json });
  const reports = readdirSync(folder)
    .sort()
    .map((file): Report => JSON.parse(readFileSync(join(folder, file), "utf8")));
  if (!hasPassed) warn("Some benchmarks failed; see above.");
  return { reports, status: hasPassed ? Status.ok : Status.wrong };
}

/** Hands a report to the bare `bench` that started this one, if there is one. */
export function leaveForSummary(report: Report): void {
  const folder = process.env[FOLDER_VARIABLE];
  if (folder) writeFileSync(join(folder, `${report.tables[0].puzzle}.json`), JSON.stringify(report));
}

export function isPartOfSummary(): boolean {
  return process.env[FOLDER_VARIABLE] !== undefined;
}
