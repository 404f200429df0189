// A shared package's benchmarks: each file in its bench/ folder is one table.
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
    tables.push(await measureTopic({ ...plan, isOneOfMany }, folder, topic));
  const report = {
    title: `@switchback/${basename(folder)}`,
    machine: thisMachine(),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
  return { report, status: Status.ok };
}

async function measureTopic(plan: BenchPlan, folder: string, topic: string): Promise<Table> {
  const { home, selection, resources } = plan;
  const revision = plan.against?.revision;
  const options = { memory: MEMORY_MIB, ...resources, muted: true };

  async function read(module: string): Promise<{ title: string; contenders: Contender[] }> {
    const settings = solverSettings(module, options);
    const solver = new SolverProcess(home.scripts, settings);
    const { value, fault } = await solver.run("describeBenchmark", null).finally(() => solver.close());
    if (fault) throw failureOf(fault, topic);
    const contenders = value.contenders.map(
      ({ name, idea, answer: expected }, contender): Contender => ({
        row: { variant: name, idea, isDefault: false },
        label: `${topic}  ${name}`,
        ...inOwnProcesses(home.scripts, settings, { contender }),
        judge(answer): Verdict {
          if (expected === undefined) return { kind: "unknown" };
          return sameAnswer(answer, expected)
            ? { kind: "right", isProved: true }
            : { kind: "wrong", reason: `the answer is ${expected}`, isProved: true };
        },
      }),
    );
    return { ...value, contenders: contenders.filter(({ row }) => selection.variant?.includes(row.variant) ?? true) };
  }

  const source = join(folder, "bench", `${topic}${SUFFIX}`);
  const { title, contenders } = await read(await compile(home, source));
  const what = `the benchmark "${topic}"`;
  const module = await revision?.compile(source, what);
  if (revision && !module) reportMissing(revision, what, plan.isOneOfMany);
  const earlier = module ? (await read(module)).contenders : [];
  for (const each of contenders) each.earlier = earlier.find(({ row }) => row.variant === each.row.variant);
  await measureAll([contenders], measuringLimitsOf(plan, options.memory));

  const names = { puzzle: basename(folder), input: topic, name: title, key: topic, hash: topic };
  return { ...names, isExample: false, part: 1, hasParts: false, rows: rankedRows(contenders, !!revision) };
}
