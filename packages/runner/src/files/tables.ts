// Tables as the files that `--out` writes. Users' text stays text in each.
import { oneLine } from "../terminal/output.ts";

/** A column's name may be a path into the records, such as `error.message`. */
export async function csvTable(records: object[], columns: readonly string[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  // A spreadsheet would run a name that starts with `=` as a formula.
  return stringify(records, {
    header: true,
    columns,
    escape_formulas: true,
    cast: { boolean: String, string: oneLine },
  });
}

/** The first row names the columns, and all columns but the first hold figures. */
export function markdownTable([names, ...rows]: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${names.map((_, column) => literal(cells[column] ?? "")).join(" | ")} |`;
  return [line(names), `|---|${"--:|".repeat(names.length - 1)}`, ...rows.map(line)].join("\n");
}

export function literal(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\p{Cc}+/gu, " ");
}
