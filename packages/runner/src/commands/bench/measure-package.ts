// A shared package's benchmarks: each file in its bench/ folder is one table, or one sweep if it has sizes.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { sameAnswer } from "../../answers/answer.ts";
import { type Contender, inOwnProcesses } from "../../benchmarks/contender.ts";
import { rankedRows } from "../../benchmarks/rank.ts";
import { type Table, thisMachine } from "../../benchmarks/report.ts";
import { measureAll } from "../../benchmarks/schedule.ts";
import { SolverProcess } from "../../execution/client/solver-process.ts";
import { solverSettings } from "../../execution/client/solver-settings.ts";
import { failureOf } from "../../execution/fault-status.ts";
import { Failure, Status } from "../../failure.ts";
import type { Verdict } from "../../inputs/judge.ts";
import { compile } from "../../workspace/compile.ts";
import { reportMissing } from "./missing-from-revision.ts";
import { type BenchPlan, measuringLimitsOf } from "./plan.ts";
import type { Measured } from "./present.ts";
import type { PackageScope } from "./scope.ts";
import { withGrowth } from "./sweep-tables.ts";

interface Topic {
  title: string;
  sizes?: number[];
  contendersAt(size: number | undefined): Contender[];
}

const SUFFIX = ".bench.ts";
/**
 * The memory limit is high because rival libraries build whole graphs, and they should be timed rather than stopped.
 */
const MEMORY_MIB = 4096;

export async function measurePackage(plan: BenchPlan, { folder, topics }: PackageScope): Promise<Measured> {
  const known = readdirSync(join(folder, "bench"))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => basename(file, SUFFIX));
  const unknown = topics.find((topic) => !known.includes(topic));
  if (unknown) throw new Failure(`${basename(folder)} has no benchmark "${unknown}". It has: ${known.join(", ")}.`);
  const tables: Table[] = [];
  const isOneOfMany = topics.length === 0;
  for (const topic of isOneOfMany ? known : topics)
    tables.push(...(await measureTopic({ ...plan, isOneOfMany }, folder, topic)));
  if (tables.length === 0 && plan.selection.sizes)
    throw new Failure(`--sizes: no benchmark of ${basename(folder)} has sizes.`);
  const report = {
    title: `@switchback/${basename(folder)}`,
    machine: thisMachine(),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
  return { report, status: Status.ok };
}

async function measureTopic(plan: BenchPlan, folder: string, topic: string): Promise<Table[]> {
  const { home, selection, resources } = plan;
  const revision = plan.against?.revision;
  const options = { memory: MEMORY_MIB, ...resources, muted: true };

  async function read(module: string): Promise<Topic> {
    const settings = solverSettings(module, options);
    const solver = new SolverProcess(home.scripts, settings);
    const { value, fault } = await solver.run("describeBenchmark", null).finally(() => solver.close());
    if (fault) throw failureOf(fault, topic);
    const everyoneAt = (size: number | undefined): Contender[] =>
      value.contenders.map(
        ({ name, idea, answer: expected }, contender): Contender => ({
          row: { variant: name, idea, isDefault: false },
          label: [topic, size, name].filter(Boolean).join("  "),
          ...inOwnProcesses(home.scripts, settings, { contender, size }),
          judge(answer): Verdict {
            if (expected === undefined) return { kind: "unknown" };
            return sameAnswer(answer, expected)
              ? { kind: "right", isProved: true }
              : { kind: "wrong", reason: `the answer is ${expected}`, isProved: true };
          },
        }),
      );
    return {
      ...value,
      contendersAt: (size) => everyoneAt(size).filter(({ row }) => selection.variant?.includes(row.variant) ?? true),
    };
  }

  const source = join(folder, "bench", `${topic}${SUFFIX}`);
  const { title, sizes: ownSizes, contendersAt } = await read(await compile(home, source));
  const what = `the benchmark "${topic}"`;
  if (ownSizes && !(ownSizes.length > 0 && ownSizes.every((size, step) => size > (ownSizes[step - 1] ?? 0))))
    throw new Failure(`The sizes of ${what} must be above 0 and in ascending order.`);
  if (selection.sizes && !ownSizes) {
    if (plan.isOneOfMany) return [];
    throw new Failure(`--sizes: ${what} has no sizes. Export \`sizes\` with it, and take a size in \`prepare\`.`);
  }
  const sizes = selection.sizes ?? ownSizes ?? [undefined];
  const module = await revision?.compile(source, what);
  if (revision && !module) reportMissing(revision, what, plan.isOneOfMany);
  const earlier = module ? await read(module) : undefined;
  const sweep = sizes.map((size) => {
    const before = earlier?.contendersAt(size) ?? [];
    return contendersAt(size).map((each) => ({
      ...each,
      earlier: before.find(({ row }) => row.variant === each.row.variant),
    }));
  });
  await measureAll([sweep], measuringLimitsOf(plan, options.memory));

  const tables = sizes.map((size, step): Table => {
    const key = size === undefined ? topic : `${topic}-${size}`;
    const point = size === undefined ? undefined : { sweep: topic, name: title, axis: "size", size };
    const names = { puzzle: basename(folder), input: topic, name: title, key, hash: key };
    return { ...names, isExample: false, part: 1, hasParts: false, point, rows: rankedRows(sweep[step], !!revision) };
  });
  return withGrowth(sweep, tables);
}
