import type { Contender } from "../../benchmarks/contender.ts";
import { outsideProgram } from "../../benchmarks/external.ts";
import { inFreshProcess } from "../../benchmarks/fresh-process.ts";
import { rankedRows } from "../../benchmarks/rank.ts";
import { type Report, type Table, thisMachine } from "../../benchmarks/report.ts";
import { measureAll } from "../../benchmarks/schedule.ts";
import type { PartDescription } from "../../execution/description.ts";
import type { OptionValues } from "../../execution/jobs.ts";
import { Failure, type Status, worstOf } from "../../failure.ts";
import { checkOutput } from "../../files/gate.ts";
import { type Case, caseName, casesOf, partsFor, shortCaseName } from "../../inputs/cases.ts";
import { isExample, type Source } from "../../inputs/sources.ts";
import { hashOf, judge, type Knowledge, loadKnowledge } from "../../judge.ts";
import { defaultVariant, selectParts } from "../../select-parts.ts";
import { type Session, statusOf } from "../../session.ts";
import { fullName } from "../../workspace/puzzles.ts";
import { isRefusal } from "../solve/solve-case.ts";
import { type BenchFlags, DEFAULT_BUDGET_SECONDS } from "./flags.ts";

interface Refusal {
  input: string;
  id?: string | number;
  message: string;
}

interface Comparison {
  table: Omit<Table, "rows">;
  contenders: Contender[];
}

const PARSE_TIMEOUT_MS = 10_000;

/** Measures every variant asked for on every case. Inputs that are refused are returned, and cost the rest nothing. */
export async function measurePuzzle(
  session: Session,
  sources: readonly Source[],
  flags: BenchFlags,
  options: OptionValues,
): Promise<{ report: Report; refusals: Refusal[]; status: Status }> {
  const parts = selectParts(session, flags.part, flags.variant);
  const knowledge = loadKnowledge(session.entry);
  const statuses = [knowledge.status];
  const refusals: Refusal[] = [];
  const comparisons: Comparison[] = [];

  async function enter(item: Case): Promise<void> {
    const { value: companions = [], fault } = await session.solver.run("parse", item.problem, {
      scope: item.scope,
      timeoutMs: PARSE_TIMEOUT_MS,
    });
    if (fault && isRefusal(fault)) {
      refusals.push({ input: item.source.label, id: item.id, message: fault.message });
      statuses.push(statusOf(fault));
      return;
    }
    const subject = { session, knowledge, item, hash: hashOf(item, companions) };
    for (const part of partsFor(item, parts)) comparisons.push(comparisonOf(subject, part, flags.vs ?? []));
  }

  for (const source of sources) {
    const cases = await casesOf(session, source, options).catch((error): Case[] => {
      if (!(error instanceof Failure)) throw error;
      refusals.push({ input: source.label, message: error.message });
      statuses.push(error.status);
      return [];
    });
    for (const item of cases) await enter(item);
  }
  await session.solver.close();
  if (flags.out) checkOutput(flags.out);

  const budgetMs = (flags.budget ?? DEFAULT_BUDGET_SECONDS) * 1000;
  await measureAll(
    comparisons.flatMap(({ contenders }) => contenders),
    budgetMs,
    flags.timeout && flags.timeout * 1000,
  );
  const tables = comparisons.map(({ table, contenders }) => ({ ...table, rows: rankedRows(contenders) }));
  const title = `${session.description.title} · ${fullName(session.entry)}`;
  return { report: { title, machine: thisMachine(), tables }, refusals, status: worstOf(statuses) };
}

function comparisonOf(
  { session, knowledge, item, hash }: { session: Session; knowledge: Knowledge; item: Case; hash: string },
  { part, variants }: PartDescription,
  commands: readonly string[],
): Comparison {
  const { home, entry, description, solver } = session;
  const { source, id, problem } = item;
  const launch = { scripts: home.scripts, settings: solver.settings };
  const [wholeLadder] = selectParts(session, part);

  const contenders = variants.map(
    ({ name, idea }, index): Contender => ({
      row: { variant: name, idea, isDefault: name === defaultVariant(wholeLadder) },
      label: `${caseName(item)}  part ${part}  ${name}`,
      depth: variants.length - 1 - index,
      rounds: [],
      measure: ({ sliceMs, repeatBelowMs, ...options }) =>
        inFreshProcess(launch, "measureVariant", { problem, part, variant: name, sliceMs, repeatBelowMs }, options),
      judge: (answer) => judge(knowledge, item, { hash, part, answer }),
    }),
  );
  const table = {
    puzzle: entry.name,
    input: source.label,
    id,
    name: caseName(item),
    key: shortCaseName(item),
    hash,
    isExample: isExample(source),
    part,
    hasParts: description.parts.length > 1,
  };
  return { table, contenders: [...contenders, ...commands.map((command) => outsideProgram(command, item))] };
}
