// `bench` has three steps: it makes a plan, measures what the plan names, and presents the report.
import type { Status } from "../../failure.ts";
import type { Home } from "../../workspace/home.ts";
import { readCommandLine, showHelp } from "../arguments.ts";
import { BENCH_FLAGS, BENCH_USAGE } from "./flags.ts";
import { measureMany } from "./measure-many.ts";
import { measurePackage } from "./measure-package.ts";
import { measurePuzzle } from "./measure-puzzle.ts";
import { type BenchPlan, planBench } from "./plan.ts";
import { type Measured, present } from "./present.ts";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, BENCH_FLAGS);
  if (line.flags.help) return showHelp(BENCH_USAGE, BENCH_FLAGS);
  const plan = planBench(home, line);
  return present(plan, await measure(plan));
}

function measure(plan: BenchPlan): Promise<Measured> {
  const { scope } = plan;
  switch (scope.kind) {
    case "puzzle":
      return measurePuzzle(plan, scope);
    case "package":
      return measurePackage(plan, scope);
    case "group":
    case "everything":
      return measureMany(plan, scope);
  }
}
