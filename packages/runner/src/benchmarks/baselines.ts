// Saved timings, in .switchback/baselines/<name>.json.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pick } from "es-toolkit";
import * as v from "valibot";
import { sameAnswer, showAnswer } from "../answers/answer.ts";
import { Failure } from "../failure.ts";
import { type Format, readStore, updateStore } from "../files/store.ts";
import type { Home } from "../workspace/home.ts";
import { KEPT_NOTE } from "./rank.ts";
import {
  baselineOf,
  machineSchema,
  notComparable,
  OTHER_PARAMS,
  type Report,
  type Row,
  showMachine,
  type Table,
} from "./report.ts";
import { compareUnpaired } from "./statistics.ts";

/** Rows from before contenders were warmed until steady have no method. */
const METHOD = "paired";
const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.+ -]{0,99}$/u;

const savedRowSchema = v.looseObject({
  puzzle: v.string(),
  input: v.string(),
  hash: v.string(),
  part: v.number(),
  variant: v.string(),
  machine: machineSchema,
  medianMs: v.number(),
  lowMs: v.number(),
  highMs: v.number(),
  rounds: v.number(),
  coldMs: v.number(),
  method: v.optional(v.string()),
  answer: v.optional(v.union([v.number(), v.string(), v.null()])),
  params: v.optional(v.string()),
  keptResults: v.optional(v.boolean()),
});

type SavedRow = v.InferOutput<typeof savedRowSchema>;

const FORMAT: Format<{ rows: SavedRow[] }> = {
  version: 1,
  schema: v.looseObject({ rows: v.array(savedRowSchema) }),
  empty: () => ({ rows: [] }),
};

const keptResults = ({ rows }: Table): boolean => rows.some(({ note }) => note === KEPT_NOTE);

function pathOf(home: Home, name: string): string {
  if (!NAME.test(name)) {
    throw new Failure(`"${name}" cannot name a baseline: use letters, digits, dots, dashes and underscores.`);
  }
  return join(home.root, ".switchback", "baselines", `${name}.json`);
}

export function hasBaseline(home: Home, name: string): boolean {
  return NAME.test(name) && existsSync(pathOf(home, name));
}

/** One that was never saved is empty. */
export function readBaseline(home: Home, name: string): SavedRow[] {
  return readStore(pathOf(home, name), FORMAT).rows;
}

/** Replaces the rows that were measured again, and keeps the baseline's others. */
export function saveBaseline(home: Home, name: string, { tables, machine }: Report): Promise<void> {
  return updateStore(pathOf(home, name), FORMAT, (baseline) => {
    for (const table of tables) {
      const { puzzle, key: input, hash, part, params } = table;
      for (const row of table.rows) {
        if (!row.measurement) continue;
        const times = pick(row.measurement, ["medianMs", "lowMs", "highMs", "rounds", "coldMs"]);
        baseline.rows = baseline.rows.filter((saved) => !(isSameVariant(saved, table, row) && saved.hash === hash));
        const work = { answer: row.answer, params, keptResults: keptResults(table) };
        baseline.rows.push({
          puzzle,
          input,
          hash,
          part,
          variant: row.variant,
          machine,
          ...times,
          method: METHOD,
          ...work,
        });
      }
    }
  });
}

/** Gives each row its verdict, and returns warnings about what makes the comparison unfair. */
export function compareWithBaseline(report: Report, baseline: readonly SavedRow[]): string[] {
  const warnings = new Set([
    "A saved baseline is the weaker comparison, since the machine's speed drifts. A git revision runs beside today's code.",
  ]);
  for (const table of report.tables) {
    for (const row of table.rows) {
      const saved = savedRowFor(baseline, table, row);
      const difference = saved && differenceFrom(saved, table, row);
      row.baseline = notComparable(difference);
      if (!saved || difference || !row.measurement) continue;
      row.baseline = baselineOf(compareUnpaired(row.measurement, saved));
      if (saved.answer === undefined && !row.wholeProcess)
        warnings.add("The baseline does not say which answer and params it was timed with: save it again.");
      if (saved.method !== METHOD)
        warnings.add("The baseline came from the old method, whose shorter warm-up reads slower: save it again.");
      if (showMachine(saved.machine) !== showMachine(report.machine)) {
        warnings.add(`The baseline's machine differs: it was ${showMachine(saved.machine)}.`);
      }
    }
  }
  return [...warnings];
}

/** Why a saved row timed other work than today's row, if it did. Older baselines say less about theirs. */
function differenceFrom(saved: SavedRow, table: Table, row: Row): string | undefined {
  if (saved.hash !== table.hash) return `it was saved for another input, or with other options (${saved.input})`;
  if (saved.params !== undefined && saved.params !== table.params) return OTHER_PARAMS;
  if (saved.answer !== undefined && row.answer !== undefined && !sameAnswer(saved.answer, row.answer))
    return `it answered ${showAnswer(saved.answer)} then, and the answer is now ${showAnswer(row.answer)}`;
  if (saved.keptResults !== undefined && row.measurement && saved.keptResults !== keptResults(table))
    return "one side kept results between calls, so only its first calls were timed";
  return undefined;
}

/** The row for the same content if there is one, else the latest. */
function savedRowFor(baseline: readonly SavedRow[], table: Table, row: Row): SavedRow | undefined {
  const candidates = baseline.filter((saved) => isSameVariant(saved, table, row));
  return candidates.find(({ hash }) => hash === table.hash) ?? candidates.at(-1);
}

function isSameVariant(saved: SavedRow, table: Table, row: Row): boolean {
  return saved.puzzle === table.puzzle && saved.part === table.part && saved.variant === row.variant;
}
