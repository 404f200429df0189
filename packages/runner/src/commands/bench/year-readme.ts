// The table of a year that `bench 2018 --readme` keeps in the root README. It is made to be shared, so it has no answers.
import { sum, sumBy, uniq } from "es-toolkit";
import { readRecords } from "../../answers/records.ts";
import { briefAbsence } from "../../benchmarks/formats/cells.ts";
import { type Report, showMachine, type Table } from "../../benchmarks/report.ts";
import { updateMarkedSection } from "../../files/marked-section.ts";
import { displayPath } from "../../files/paths.ts";
import { literal } from "../../files/tables.ts";
import { warn } from "../../terminal/output.ts";
import { showDuration } from "../../terminal/units.ts";
import type { Home } from "../../workspace/home.ts";
import type { PuzzleEntry } from "../../workspace/puzzles.ts";
import type { Group } from "../target.ts";

/** A part's time, or else why it has none. A part that the puzzle lacks has neither. */
interface PartTime {
  ms?: number;
  absence?: string;
}

export function updateYearReadme({ root }: Home, { title: year, entries }: Group, { tables, machine }: Report): void {
  const days = entries.map((entry) => {
    const own = tables.filter(({ puzzle }) => puzzle === entry.name);
    return {
      entry,
      title: own[0]?.puzzleTitle ?? entry.name,
      stars: starsOf(entry),
      parts: [1, 2].map((part) => timeOf(own, part)),
    };
  });
  const rows = days.map(({ entry, title, stars, parts }) => [
    String(entry.day ?? ""),
    `[${literal(title)}](puzzles/${encodeURIComponent(entry.name).replaceAll("(", "%28").replaceAll(")", "%29")})`,
    "★".repeat(stars),
    ...parts.map(({ ms, absence = "" }) => (ms === undefined ? absence : showDuration(ms))),
    totalOf(parts),
  ]);
  const allParts = days.flatMap(({ parts }) => parts);
  const columnTotals = [0, 1].map((index) => totalOf(days.map(({ parts }) => parts[index])));
  const total = [
    "",
    "**Total**",
    `${sumBy(days, ({ stars }) => stars)} ★`,
    ...columnTotals,
    `**${totalOf(allParts) || "none"}**`,
  ];
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const table = [
    line(["Day", year, "Stars", "Part 1", "Part 2", "Both"]),
    "|--:|---|---|--:|--:|--:|",
    ...rows.map(line),
    line(total),
  ];

  const untimed = allParts.filter(({ absence }) => absence).length;
  const notes = [
    "A star is a part that the site has accepted.",
    `Times are warm, and run from the input's text to the answer, on ${literal(showMachine(machine))}.`,
    ...(untimed > 0
      ? [`The totals leave out ${untimed === 1 ? "one part that has" : `${untimed} parts that have`} no time.`]
      : []),
  ];
  const path = updateMarkedSection(root, `bench ${year}`, `${table.join("\n")}\n\n${notes.join(" ")}\n`);
  warn(`Wrote the table of ${year} into ${displayPath(path)}`);
}

function starsOf(entry: PuzzleEntry): number {
  return uniq(readRecords(entry).flatMap(({ accepted = [] }) => accepted)).length;
}

/** `tables` are one puzzle's. A file of several positions has a table for each, and their times add up. */
function timeOf(tables: readonly Table[], part: number): PartTime {
  if (tables.length === 0) return part === 1 ? { absence: "not measured" } : {};
  const ofPart = tables.filter((table) => table.part === part);
  if (ofPart.length === 0) return {};
  if (ofPart.some(({ isExample }) => isExample)) return { absence: "no input" };
  const rows = ofPart.flatMap((table) => table.rows);
  const failed = rows.find(({ measurement }) => !measurement);
  return failed
    ? { absence: briefAbsence(failed) }
    : { ms: sumBy(rows, ({ measurement }) => measurement?.medianMs ?? 0) };
}

function totalOf(parts: readonly PartTime[]): string {
  const times = parts.flatMap(({ ms }) => ms ?? []);
  return times.length > 0 ? showDuration(sum(times)) : "";
}
