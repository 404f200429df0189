// Measures many puzzles, one at a time. Each is a run of its own that leaves its report in a shared folder, and the
// reports are then joined into one. Saved baselines, `--out` and `--fail-slower` apply only to that joined report.
import { sortBy } from "es-toolkit";
import { temporaryFolder } from "../../at-exit.ts";
import { thisMachine } from "../../benchmarks/report.ts";
import { reported, Status, worstOf } from "../../failure.ts";
import { warn } from "../../terminal/output.ts";
import { runTurbo } from "../../workspace/tools.ts";
import { measurePuzzle } from "./measure-puzzle.ts";
import type { BenchPlan } from "./plan.ts";
import { type Measured, present } from "./present.ts";
import { collectReports } from "./report-folder.ts";
import type { ManyScope, PuzzleScope } from "./scope.ts";

export async function measureMany(plan: BenchPlan, scope: ManyScope): Promise<Measured> {
  const folder = temporaryFolder();
  const isOverview = scope.kind === "group";
  const usesTurbo = !isOverview && plan.home.kind === "workspace";
  const status = await (usesTurbo ? runThroughTurbo(plan, folder) : runInThisProcess(plan, scope, folder));

  const byName = collectReports(folder).flatMap((report) => report.tables);
  const names = scope.entries.map(({ name }) => name);
  const tables = isOverview ? sortBy(byName, [({ puzzle }) => names.indexOf(puzzle)]) : byName;
  return { report: { title: scope.title, machine: thisMachine(), tables, isOverview }, status };
}

/** A puzzle that fails is reported, and the others are still measured. */
async function runInThisProcess(plan: BenchPlan, { entries }: ManyScope, reportFolder: string): Promise<Status> {
  const { stdout, refusalsAsJson } = plan.destinations;
  // A year has one table in the root README, and leaves the puzzles' own READMEs alone.
  const readme = plan.destinations.readme && plan.scope.kind === "everything";
  const statuses: Status[] = [];
  for (const entry of entries) {
    const scope: PuzzleScope = { kind: "puzzle", entry, request: () => ({ inputs: [], options: {} }) };
    const own: BenchPlan = {
      ...plan,
      scope,
      against: plan.against?.revision && { name: plan.against.name, revision: plan.against.revision },
      destinations: { stdout: stdout === "summary" ? "tables" : "nothing", refusalsAsJson, readme, reportFolder },
      isOneOfMany: true,
    };
    statuses.push(
      await measurePuzzle(own, scope)
        .then((measured) => present(own, measured))
        .catch(reported),
    );
  }
  return worstOf(statuses);
}

/** Turbo runs the `bench` script of every package, so the plan has to reach each of them as flags. */
async function runThroughTurbo(plan: BenchPlan, reportFolder: string): Promise<Status> {
  const { stdout, readme } = plan.destinations;
  const { examples } = plan.selection;
  const flags = {
    ...plan.resources,
    examples,
    readme,
    against: plan.against?.revision?.name,
    "report-to": reportFolder,
  };
  const passed = Object.entries(flags).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? `--${name}` : `--${name}=${value}`;
  });
  // Only puzzles have a ladder in their README.
  const filter = readme ? ["--filter=./puzzles/*"] : [];
  const args = ["bench", "--concurrency=1", ...filter, "--", ...passed];
  if (await runTurbo(plan.home, args, { toStandardError: stdout === "json" })) return Status.ok;
  warn("Some benchmarks failed; see above.");
  return Status.wrong;
}
