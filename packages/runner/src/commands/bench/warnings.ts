import { type Report, shortHeading } from "../../benchmarks/report.ts";

const BUSY =
  "The machine was too busy to give the solvers a core of their own. Their waits are left out, but a quiet machine tells more.";

const DISPUTED =
  "Answers that disagree are not ranked, since only an example or the site can prove which of them is right.";

/** Returns what a reader should know before trusting a report. `against` is the name that `--against` was given. */
export function warningsAbout({ tables, isOverview }: Report, against: string | undefined): string[] {
  const warnings: string[] = [];
  for (const table of tables)
    for (const { variant, change } of table.rows)
      if (change?.note)
        warnings.push(`${shortHeading(table)}, ${variant}: not comparable with ${against}: ${change.note}.`);
  // An overview has no room for notes under its rows.
  for (const table of isOverview ? tables : [])
    if (table.rows[0].note) warnings.push(`${shortHeading(table)}: ${table.rows[0].note}.`);
  const rows = tables.flatMap((table) => table.rows);
  if (rows.some(({ error, wholeProcess }) => error?.kind === "disputed" && !wholeProcess)) warnings.push(DISPUTED);
  for (const table of tables)
    if (table.stressCommand)
      warnings.push(
        `${shortHeading(table)}: to find a small input that shows the fault, run\n  ${table.stressCommand}`,
      );
  if (rows.some(({ measurement }) => measurement?.busy)) warnings.push(BUSY);
  return warnings;
}
