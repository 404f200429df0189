// Compares a report's rows with those of a saved baseline.
import { sameAnswer, showAnswer } from "../answers/answer.ts";
import { isSameVariant, keptResults, type SavedRow } from "./baselines.ts";
import { changeOf, notComparable, OTHER_PARAMS } from "./change.ts";
import { type Report, type Row, showMachine, type Table } from "./report.ts";
import { compareUnpaired } from "./statistics.ts";

/** Gives each row its verdict, and returns warnings about what makes the comparison unfair. */
export function compareWithBaseline(report: Report, baseline: readonly SavedRow[]): string[] {
  const warnings = new Set([
    "A saved baseline is the weaker comparison, since the machine's speed drifts. A git revision runs beside today's code.",
  ]);
  for (const table of report.tables) {
    for (const row of table.rows) {
      const saved = savedRowFor(baseline, table, row);
      const difference = saved && differenceFrom(saved, table, row);
      row.change = notComparable(difference);
      if (!saved || difference || !row.measurement) continue;
      row.change = changeOf(compareUnpaired(row.measurement, saved), [row.measurement, saved]);
      if (saved.answer === undefined && !row.wholeProcess)
        warnings.add("The baseline does not say which answer and params it was timed with: save it again.");
      if (showMachine(saved.machine) !== showMachine(report.machine)) {
        warnings.add(`The baseline's machine differs: it was ${showMachine(saved.machine)}.`);
      }
    }
  }
  return [...warnings];
}

/** Says how a saved row's work differs from today's, if it does. A field that the saved row lacks is not compared. */
function differenceFrom(saved: SavedRow, table: Table, row: Row): string | undefined {
  if (saved.hash !== table.hash) return `it was saved for another input, or with other options (${saved.input})`;
  if (saved.params !== undefined && saved.params !== table.params) return OTHER_PARAMS;
  if (saved.answer !== undefined && row.answer !== undefined && !sameAnswer(saved.answer, row.answer))
    return `it answered ${showAnswer(saved.answer)} then, and the answer is now ${showAnswer(row.answer)}`;
  if (saved.keptResults !== undefined && row.measurement && saved.keptResults !== keptResults(table))
    return "one side kept results between calls, so only its first calls were timed";
  return undefined;
}

/** Returns the variant's saved row for the same input, or failing that its latest row for any input. */
function savedRowFor(baseline: readonly SavedRow[], table: Table, row: Row): SavedRow | undefined {
  const candidates = baseline.filter((saved) => isSameVariant(saved, table, row));
  return candidates.find(({ hash }) => hash === table.hash) ?? candidates.at(-1);
}
