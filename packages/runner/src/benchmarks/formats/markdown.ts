import { type Report, showMachine, type Table, tableHeading } from "../report.ts";
import { absence, baselineCell, FIGURE_HEADINGS, figureCells, variantLabel, variantsByInputs } from "./cells.ts";

export function reportMarkdown({ machine, tables }: Report): string {
  const isMixed = tables.some(({ puzzle }) => puzzle !== tables[0].puzzle);
  const sections = tables.map((table) =>
    section(`${isMixed ? `${table.puzzle}: ` : ""}${tableHeading(table)}`, cellsOf(table), 2),
  );
  const matrices = variantsByInputs(tables).map(({ heading, cells }) => section(heading, cells, 1));
  const method = `${literal(showMachine(machine))}. Times run from the input's text to the answer.`;
  return `${[...sections, ...matrices, method].join("\n\n")}\n`;
}

function cellsOf({ rows }: Table): string[][] {
  const hasBaseline = rows.some(({ baseline }) => baseline);
  return [
    ["Variant", "Idea", ...FIGURE_HEADINGS, ...(hasBaseline ? ["Baseline"] : [])],
    ...rows.map((row) => {
      const figures = row.measurement ? figureCells(row.measurement) : FIGURE_HEADINGS.map(() => "");
      const remark = row.measurement ? row.note : absence(row);
      return [
        variantLabel(row),
        `${row.idea}${remark ? ` (${remark})` : ""}`,
        ...figures,
        ...(hasBaseline ? [baselineCell(row)] : []),
      ];
    }),
  ];
}

/** The columns after the first `textColumns` hold figures. */
function section(heading: string, [names, ...rows]: string[][], textColumns: number): string {
  const line = (cells: string[]): string => `| ${cells.map(literal).join(" | ")} |`;
  const rule = `|${names.map((_, column) => (column < textColumns ? "---" : "--:")).join("|")}|`;
  return [`**${literal(heading)}**`, "", line(names), rule, ...rows.map(line)].join("\n");
}

function literal(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\p{Cc}+/gu, " ");
}
