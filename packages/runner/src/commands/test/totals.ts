// Adds up the results that each run of vitest leaves in its folder. Turbo restores that file when it replays a pass,
// so the totals are the same whether the tests ran or were replayed.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sumBy, uniq } from "es-toolkit";
import { writing } from "../../files/gate.ts";

/** bin/vitest.config.cjs and turbo.json name this file too. */
const RESULTS_FILE = join(".turbo", "test-results.json");

/** The fields of vitest's JSON report that are read here. `conformance` in @switchback/testing fills in `meta`. */
interface Results {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
  success: boolean;
  testResults: { assertionResults: { meta?: { skippedVariants?: string[] } }[] }[];
}

interface Totals {
  passed: number;
  failed: number;
  skipped: number;
  /** A variant of a part counts once, however many inputs it was skipped on. */
  skippedVariants: number;
}

/** Removes the results of earlier runs, which would otherwise be counted for a run that crashes. */
export function clearResults(folders: readonly string[]): void {
  for (const file of resultFiles(folders)) writing(file, () => rmSync(file, { force: true }));
}

/** `hasPassed` is whether the programs that ran the tests succeeded. If they did not, at least one failure is counted. */
export function readTotals(folders: readonly string[], hasPassed: boolean): Totals {
  const results = resultFiles(folders).map((file): Results => JSON.parse(readFileSync(file, "utf8")));
  // A test file that does not load fails its package without failing any one test.
  const failures = sumBy(results, (each) => Math.max(each.numFailedTests, each.success ? 0 : 1));
  const tests = results.flatMap(({ testResults }) => testResults).flatMap(({ assertionResults }) => assertionResults);
  return {
    passed: sumBy(results, (each) => each.numPassedTests),
    failed: Math.max(failures, hasPassed ? 0 : 1),
    skipped: sumBy(results, (each) => each.numPendingTests),
    skippedVariants: new Set(tests.flatMap(({ meta }) => meta?.skippedVariants ?? [])).size,
  };
}

/** The counts of tests are always the last line, by themselves, so that a script can read them. */
export function describeTotals({ passed, failed, skipped, skippedVariants }: Totals): string[] {
  const tests = `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  if (skippedVariants === 0) return [tests];
  const variants = skippedVariants === 1 ? "1 variant was" : `${skippedVariants} variants were`;
  return [`${variants} skipped on at least one input. The "Skipped on" lines above say where and why.`, tests];
}

function resultFiles(folders: readonly string[]): string[] {
  return uniq(folders.map((folder) => join(folder, RESULTS_FILE))).filter(existsSync);
}
