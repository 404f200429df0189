// Saved timings, in .switchback/baselines/<name>.json.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pick } from "es-toolkit";
import * as v from "valibot";
import { Failure } from "../failure.ts";
import { type Format, readStore, updateStore } from "../files/store.ts";
import type { Home } from "../workspace/home.ts";
import { baselineOf, machineSchema, type Report, type Row, showMachine, type Table } from "./report.ts";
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
});

type SavedRow = v.InferOutput<typeof savedRowSchema>;

const FORMAT: Format<{ rows: SavedRow[] }> = {
  version: 1,
  schema: v.looseObject({ rows: v.array(savedRowSchema) }),
  empty: () => ({ rows: [] }),
};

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
      const { puzzle, key: input, hash, part } = table;
      for (const row of table.rows) {
        if (!row.measurement) continue;
        const times = pick(row.measurement, ["medianMs", "lowMs", "highMs", "rounds", "coldMs"]);
        baseline.rows = baseline.rows.filter((saved) => !(isSameVariant(saved, table, row) && saved.hash === hash));
        baseline.rows.push({ puzzle, input, hash, part, variant: row.variant, machine, ...times, method: METHOD });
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
      row.baseline = { verdict: "not comparable" };
      if (!saved || !row.measurement) continue;
      row.baseline = baselineOf(compareUnpaired(row.measurement, saved));
      if (saved.method !== METHOD)
        warnings.add("The baseline came from the old method, whose shorter warm-up reads slower: save it again.");
      if (saved.hash !== table.hash)
        warnings.add(`The baseline's input differs: its ${saved.input} is not this ${table.name}.`);
      if (showMachine(saved.machine) !== showMachine(report.machine)) {
        warnings.add(`The baseline's machine differs: it was ${showMachine(saved.machine)}.`);
      }
    }
  }
  return [...warnings];
}

/** The row for the same content if there is one, else for the same name, else the latest. */
function savedRowFor(baseline: readonly SavedRow[], table: Table, row: Row): SavedRow | undefined {
  const candidates = baseline.filter((saved) => isSameVariant(saved, table, row));
  const sameContent = candidates.find(({ hash }) => hash === table.hash);
  return sameContent ?? candidates.findLast(({ input }) => input === table.key) ?? candidates.at(-1);
}

function isSameVariant(saved: SavedRow, table: Table, row: Row): boolean {
  return saved.puzzle === table.puzzle && saved.part === table.part && saved.variant === row.variant;
}
