// A shared package's benchmarks: each file in its bench/ folder is one table.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { sameAnswer } from "../../answers/answer.ts";
import type { Contender } from "../../benchmarks/contender.ts";
import { inFreshProcess } from "../../benchmarks/fresh-process.ts";
import { rankedRows } from "../../benchmarks/rank.ts";
import { type Report, type Table, thisMachine } from "../../benchmarks/report.ts";
import { measureAll } from "../../benchmarks/schedule.ts";
import { Failure } from "../../failure.ts";
import type { Verdict } from "../../judge.ts";
import { failureOf, solverSettings } from "../../session.ts";
import { compile } from "../../workspace/compile.ts";
import type { Home } from "../../workspace/home.ts";
import { type BenchFlags, DEFAULT_BUDGET_SECONDS } from "./flags.ts";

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
  flags: BenchFlags,
): Promise<Report> {
  const known = readdirSync(join(folder, "bench"))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => basename(file, SUFFIX));
  const unknown = topics.find((topic) => !known.includes(topic));
  if (unknown) throw new Failure(`${basename(folder)} has no benchmark "${unknown}". It has: ${known.join(", ")}.`);
  const tables: Table[] = [];
  for (const topic of topics.length > 0 ? topics : known) tables.push(await measureTopic(home, folder, topic, flags));
  return {
    title: `@switchback/${basename(folder)}`,
    machine: thisMachine(),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

async function measureTopic(home: Home, folder: string, topic: string, flags: BenchFlags): Promise<Table> {
  const module = await compile(home, join(folder, "bench", `${topic}${SUFFIX}`));
  const launch = {
    scripts: home.scripts,
    settings: solverSettings(module, { memory: MEMORY_MIB, ...flags, muted: true }),
  };
  const { value: benchmark, fault } = await inFreshProcess(launch, "describeBenchmark", null);
  if (fault) throw failureOf(fault, topic);

  const contenders = benchmark.contenders
    .map(
      ({ name, idea, answer: expected }, contender): Contender => ({
        row: { variant: name, idea, isDefault: false },
        label: `${topic}  ${name}`,
        depth: contender,
        rounds: [],
        measure: ({ sliceMs, repeatBelowMs, ...options }) =>
          inFreshProcess(launch, "measureContender", { contender, sliceMs, repeatBelowMs }, options),
        judge(answer): Verdict {
          if (expected === undefined) return { kind: "unknown" };
          return sameAnswer(answer, expected)
            ? { kind: "right" }
            : { kind: "wrong", reason: `the answer is ${expected}` };
        },
      }),
    )
    .filter(({ row }) => flags.variant?.includes(row.variant) ?? true);
  await measureAll(contenders, (flags.budget ?? DEFAULT_BUDGET_SECONDS) * 1000, flags.timeout && flags.timeout * 1000);

  const names = { puzzle: basename(folder), input: topic, name: benchmark.title, key: topic, hash: topic };
  return { ...names, isExample: false, part: 1, hasParts: false, rows: rankedRows(contenders) };
}
