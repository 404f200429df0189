import { crossingsOf, growthsOf, onOneScale } from "../../benchmarks/growth.ts";
import type { Table } from "../../benchmarks/report.ts";
import type { Sweep } from "../../benchmarks/sweep.ts";

/** Adds exponents and crossings to the finished tables of a sweep. Tables that have no size stay as they are. */
export function withGrowth(sweep: Sweep, tables: readonly Table[]): Table[] {
  const sizes = tables.flatMap(({ point }) => point?.size ?? []);
  if (sizes.length === 0) return [...tables];
  const growths = growthsOf(sweep, sizes);
  const crossings = crossingsOf(sweep, sizes);
  const rows = onOneScale(
    sweep,
    tables.map((table) => table.rows),
  );
  return tables.map((table, step) => ({
    ...table,
    crossings: crossings.filter(({ to }) => to === sizes[step]),
    rows: rows[step].map((row, index) => ({ ...row, growth: growths[index] })),
  }));
}
