// The formats for programs: JSON and CSV, with one record for each input, part and variant.
import { omit } from "es-toolkit";
import { csvTable } from "../../files/tables.ts";
import type { Report, Row, Table } from "../report.ts";

const CSV_COLUMNS = [
  ...["puzzle", "input", "id", "part", "variant", "idea", "default", "wholeProcess", "answer", "rank", "ratio"],
  ...["medianMs", "lowMs", "highMs", "coldMs", "parseMs", "rounds", "samples", "stats.states", "peakBytes"],
  ...["baseline.verdict", "baseline.ratio", "note", "error.message", "machine.node", "machine.cpu"],
  ...["ratioLow", "ratioHigh", "tie", "busy", "baseline.ratioLow", "baseline.ratioHigh", "baseline.note"],
  ...["size", "exponent", "exponentLow", "exponentHigh", "isPower"],
];

export function recordsOf({ tables, machine }: Report): object[] {
  return tables.flatMap((table) => table.rows.map((row) => ({ ...recordOf(table, row), machine })));
}

function recordOf({ puzzle, input, id, part, point, crossings = [] }: Table, row: Row): object {
  const { variant, isDefault, idea, wholeProcess, answer, change, note, measurement, error, growth } = row;
  const overtaken = crossings.filter(({ fasterAfter }) => fasterAfter === variant);
  const outcome = measurement ?? (error ? { error: { message: error.message } } : { unsolved: true });
  return {
    puzzle,
    input,
    id,
    part,
    size: point?.size,
    variant,
    default: isDefault,
    idea,
    wholeProcess,
    answer,
    baseline: change,
    note,
    ...outcome,
    ...(growth && { ...omit(growth, ["bend"]), isPower: !growth.bend }),
    overtakes:
      overtaken.length > 0
        ? overtaken.map(({ fasterBefore, from }) => ({ variant: fasterBefore, after: from }))
        : undefined,
  };
}

export function reportCsv(report: Report): Promise<string> {
  return csvTable(recordsOf(report), CSV_COLUMNS);
}
