// A shared package's benchmarks: each file in its bench/ folder is one table.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { sameAnswer } from "../../answers/answer.ts";
import { type Contender, inOwnProcesses } from "../../benchmarks/contender.ts";
import { rankedRows } from "../../benchmarks/rank.ts";
import { type Report, type Table, thisMachine } from "../../benchmarks/report.ts";
import { measureAll } from "../../benchmarks/schedule.ts";
import { SolverProcess } from "../../execution/client/solver-process.ts";
import { solverSettings } from "../../execution/client/solver-settings.ts";
import { failureOf } from "../../execution/fault-status.ts";
import { Failure } from "../../failure.ts";
import type { Verdict } from "../../inputs/judge.ts";
import { compile } from "../../workspace/compile.ts";
import type { Home } from "../../workspace/home.ts";
import { allowanceOf, earlierModule, type Plan } from "./plan.ts";

const SUFFIX = ".bench.ts";
/** Rival libraries build whole graphs, and should lose on time rather than to the limit. */
const MEMORY_MIB = 4096;

export function hasBenchmarks(folder: string): boolean {
  return existsSync(join(folder, "bench"));
}

/** `topics` picks files by name; with none, all are measured. */
export async function measurePackage(
  home: Home,
  folder: string,
  topics: readonly string[],
  plan: Plan,
): Promise<Report> {
  const known = readdirSync(join(folder, "bench"))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => basename(file, SUFFIX));
  const unknown = topics.find((topic) => !known.includes(topic));
  if (unknown) throw new Failure(`${basename(folder)} has no benchmark "${unknown}". It has: ${known.join(", ")}.`);
  const tables: Table[] = [];
  const isOneOfMany = topics.length === 0;
  for (const topic of isOneOfMany ? known : topics)
    tables.push(await measureTopic(home, folder, topic, { ...plan, isOneOfMany }));
  return {
    title: `@switchback/${basename(folder)}`,
    machine: thisMachine(),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

async function measureTopic(home: Home, folder: string, topic: string, plan: Plan): Promise<Table> {
  const { flags } = plan;
  const options = { memory: MEMORY_MIB, ...flags, muted: true };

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
    return { ...value, contenders: contenders.filter(({ row }) => flags.variant?.includes(row.variant) ?? true) };
  }

  const source = join(folder, "bench", `${topic}${SUFFIX}`);
  const { title, contenders } = await read(await compile(home, source));
  const module = await earlierModule(plan, source, `the benchmark "${topic}"`);
  const earlier = module ? (await read(module)).contenders : [];
  for (const each of contenders) each.earlier = earlier.find(({ row }) => row.variant === each.row.variant);
  await measureAll([contenders], allowanceOf(flags, options.memory));

  const names = { puzzle: basename(folder), input: topic, name: title, key: topic, hash: topic };
  return { ...names, isExample: false, part: 1, hasParts: false, rows: rankedRows(contenders, !!plan.revision) };
}
