import { type Report, showsMistake } from "../../benchmarks/report.ts";
import { Status } from "../../failure.ts";
import { warn } from "../../terminal/output.ts";
import type { EarlierVersion } from "./plan.ts";

/** The outcome of `--fail-slower`. A check that compared nothing does not pass. */
export function statusOfSpeed({ tables }: Report, against: EarlierVersion | undefined): Status {
  if (against?.failSlower === undefined) return Status.ok;
  const { name, failSlower } = against;
  const rows = tables.flatMap((table) => table.rows);
  if (!rows.some(({ change }) => change && change.verdict !== "not comparable")) {
    warn(`--fail-slower does not pass, since nothing could be compared with ${name}.`);
    return Status.badInput;
  }
  const tooSlow = rows.filter(({ change }) => (change?.ratioLow ?? 0) > 1 + failSlower / 100);
  for (const { variant } of tooSlow) warn(`${variant} is over ${failSlower}% slower than ${name}.`);
  return tooSlow.length > 0 ? Status.slower : Status.ok;
}

/**
 * Returns the status that the rows' errors call for. A ladder's low rungs are expected to decline or run out of time,
 * so that is a failure only when nothing at all was measured.
 */
export function statusOfReport({ tables }: Report): Status {
  const rows = tables.flatMap((table) => table.rows);
  if (rows.some(showsMistake)) return Status.wrong;
  if (rows.some(({ wholeProcess, error }) => wholeProcess && error?.kind === "input")) return Status.badInput;
  return rows.some(({ error }) => error) && !rows.some(({ measurement }) => measurement) ? Status.limit : Status.ok;
}
