import { uniq } from "es-toolkit";
import { literal, markdownTable } from "../../files/tables.ts";
import { type Report, showMachine, tableHeading } from "../report.ts";
import { absence, figureTable, overviewCells, variantsByInputs } from "./cells.ts";
import { GROWTH_LEGEND, growthCells, growthRemarks, growthTablesOf, withoutSize } from "./growth-cells.ts";

export function reportMarkdown({ title, machine, tables, isOverview }: Report): string {
  const method = `${literal(showMachine(machine))}. Times run from the input's text to the answer.`;
  if (isOverview) return `${section(title, overviewCells(tables))}\n\n${method}\n`;
  const isMixed = tables.some(({ puzzle }) => puzzle !== tables[0].puzzle);
  const sections = withoutSize(tables).flatMap((table) => [
    section(`${isMixed ? `${table.puzzle}: ` : ""}${tableHeading(table)}`, figureTable("Variant", table.rows)),
    list(table.rows.map((row) => [row.variant, row.measurement ? row.note : absence(row)])),
  ]);
  const growth = growthTablesOf(tables).flatMap((table) => [
    section(`${isMixed ? `${table.puzzle}: ` : ""}${table.heading}`, growthCells(table)),
    growthRemarks(table)
      .map((remark) => `- ${literal(remark)}`)
      .join("\n"),
  ]);
  const legend = growth.length > 0 ? `${GROWTH_LEGEND}\n${method}` : method;
  const matrices = variantsByInputs(withoutSize(tables)).map(({ heading, cells }) => section(heading, cells));
  const ideas = list(tables.flatMap(({ rows }) => rows.map(({ variant, idea }) => [variant, idea])));
  return `${[ideas, ...sections, ...matrices, ...growth, legend].filter(Boolean).join("\n\n")}\n`;
}

/** Ideas and notes are listed outside the tables, because whole sentences would make a table too wide. */
function list(items: readonly (readonly [variant: string, text?: string])[]): string {
  return uniq(items.flatMap(([variant, text]) => (text ? `- **${literal(variant)}**: ${literal(text)}` : []))).join(
    "\n",
  );
}

function section(heading: string, cells: string[][]): string {
  return `**${literal(heading)}**\n\n${markdownTable(cells)}`;
}
