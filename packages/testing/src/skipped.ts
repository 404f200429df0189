// Makes skipped tests and variants visible. Vitest only counts the tests that it skips, and knows nothing of variants.
import type { Comparison, PartDescription, Session } from "@switchback/runner";
import { type TestContext, test } from "vitest";

declare module "vitest" {
  interface TaskMeta {
    /** Vitest writes these to its results file, where `switchback test` counts the different ones. */
    skippedVariants?: string[];
  }
}

export function skipVisibly(what: string, why: string): void {
  test(what, ({ skip }) => {
    process.stdout.write(`Skipped ${what}: ${why}\n`);
    skip();
  });
}

/** Prints the variants that a test skipped on the input called `where`, and records them for the totals. */
export function reportSkippedVariants(
  { meta }: TestContext["task"],
  { entry }: Session,
  { part, variants }: PartDescription,
  where: string,
  skipped: Comparison["skipped"],
): void {
  if (skipped.length === 0) return;
  const reasons = new Set(skipped.map((each) => `${each.variants.join(", ")} (${each.reason})`));
  process.stdout.write(`Skipped on ${where}, part ${part}: ${[...reasons].join(", ")}\n`);
  // When a part's only solver is skipped, so is its test, and the totals already count that.
  if (variants.length === 1) return;
  const names = skipped.flatMap((each) => each.variants).map((name) => `${entry.name}, part ${part}, ${name}`);
  meta.skippedVariants = [...new Set([...(meta.skippedVariants ?? []), ...names])];
}
