// A baseline is a set of timings that `--save` stored in .switchback/baselines/<name>.json.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pick } from "es-toolkit";
import * as v from "valibot";
import { Failure } from "../failure.ts";
import { type Format, readStore, updateStore } from "../files/store.ts";
import type { Home } from "../workspace/home.ts";
import { machineSchema, type Report, type Row, type Table } from "./report.ts";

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
  busy: v.optional(v.boolean()),
  answer: v.optional(v.union([v.number(), v.string(), v.null()])),
  params: v.optional(v.string()),
  keptResults: v.optional(v.boolean()),
});

export type SavedRow = v.InferOutput<typeof savedRowSchema>;

const FORMAT: Format<{ rows: SavedRow[] }> = {
  version: 1,
  schema: v.looseObject({ rows: v.array(savedRowSchema) }),
  empty: () => ({ rows: [] }),
};

export const keptResults = ({ rows }: Table): boolean => rows.some(({ keepsResults }) => keepsResults);

function pathOf(home: Home, name: string): string {
  if (!NAME.test(name)) {
    throw new Failure(`"${name}" cannot name a baseline: use letters, digits, dots, dashes and underscores.`);
  }
  return join(home.root, ".switchback", "baselines", `${name}.json`);
}

export function hasBaseline(home: Home, name: string): boolean {
  return NAME.test(name) && existsSync(pathOf(home, name));
}

/** Returns a baseline's rows. A baseline that was never saved has none. */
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
        const times = pick(row.measurement, ["medianMs", "lowMs", "highMs", "rounds", "coldMs", "busy"]);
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
          ...work,
        });
      }
    }
  });
}

export function isSameVariant(saved: SavedRow, table: Table, row: Row): boolean {
  return saved.puzzle === table.puzzle && saved.part === table.part && saved.variant === row.variant;
}
