import { join } from "node:path";
import { type Contender, inOwnProcesses } from "../../benchmarks/contender.ts";
import { outsideProgram } from "../../benchmarks/external.ts";
import { rankedRows } from "../../benchmarks/rank.ts";
import {
  notComparable,
  OTHER_PARAMS,
  type Report,
  type Row,
  type Table,
  thisMachine,
} from "../../benchmarks/report.ts";
import { measureAll } from "../../benchmarks/schedule.ts";
import { isRefusal, statusOf } from "../../execution/fault-status.ts";
import type { OptionValues, PartDescription } from "../../execution/jobs.ts";
import { Failure, type Status, worstOf } from "../../failure.ts";
import { checkOutput } from "../../files/gate.ts";
import { type Case, caseName, casesOf, partsFor, shortCaseName } from "../../inputs/cases.ts";
import { hashOf, judge, loadStoredAnswers, type StoredAnswers } from "../../inputs/judge.ts";
import { defaultVariant, selectParts } from "../../inputs/parts.ts";
import { isExample, type Source } from "../../inputs/source.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { print, warnOfInput } from "../../terminal/output.ts";
import { fullName } from "../../workspace/puzzles.ts";
import { allowanceOf, earlierModule, type Plan } from "./plan.ts";

interface Comparison {
  table: Omit<Table, "rows">;
  contenders: Contender[];
  /** Whether the revision of `--against` gives this part other params, in which case it is not run. */
  hasOtherParams: boolean;
}

interface Subject {
  session: Session;
  earlier?: Session;
  stored: StoredAnswers;
  item: Case;
  hash: string;
}

type Variant = PartDescription["variants"][number];

const PARSE_TIMEOUT_MS = 10_000;

/** Measures every variant asked for on every case. An input that is refused costs the rest nothing. */
export async function measurePuzzle(
  session: Session,
  sources: readonly Source[],
  options: OptionValues,
  plan: Plan,
): Promise<{ report: Report; status: Status }> {
  const { flags } = plan;
  const parts = selectParts(session, flags.part, flags.variant).map((part) =>
    plan.isDefaultsOnly ? { ...part, variants: part.variants.slice(-1) } : part,
  );
  const earlier = await earlierSession(session, plan);
  const stored = loadStoredAnswers(session.entry);
  const statuses = [stored.status];
  const comparisons: Comparison[] = [];

  function refuse({ source, id }: Pick<Case, "source" | "id">, message: string, status: Status): void {
    statuses.push(status);
    warnOfInput(message);
    if (flags.json) print(JSON.stringify({ puzzle: session.entry.name, input: source.label, id, error: { message } }));
  }

  async function enter(item: Case): Promise<void> {
    const { value: companions = [], fault } = await session.solver.run("parse", item.problem, {
      timeoutMs: PARSE_TIMEOUT_MS,
    });
    if (fault && isRefusal(fault)) return refuse(item, fault.message, statusOf(fault));
    const subject = { session, earlier, stored, item, hash: hashOf(item, companions) };
    for (const part of partsFor(item, parts)) comparisons.push(comparisonOf(subject, part, flags.vs ?? []));
  }

  for (const source of sources) {
    const cases = await casesOf(session, source, options).catch((error): Case[] => {
      if (!(error instanceof Failure)) throw error;
      refuse({ source }, error.message, error.status);
      return [];
    });
    for (const item of cases) await enter(item);
  }
  await session.solver.close();
  if (flags.out) checkOutput(flags.out);

  const fields = comparisons.map(({ contenders }) => contenders);
  await measureAll(fields, allowanceOf(flags, session.solver.settings.memoryMib));
  const tables = comparisons.map((each) => ({ ...each.table, rows: rowsOf(each, plan) }));
  const title = `${session.description.title} · ${fullName(session.entry)}`;
  return { report: { title, machine: thisMachine(), tables }, status: worstOf(statuses) };
}

function rowsOf({ contenders, hasOtherParams }: Comparison, plan: Plan): Row[] {
  const rows = rankedRows(contenders, !!plan.revision);
  return hasOtherParams ? rows.map((row) => ({ ...row, baseline: notComparable(OTHER_PARAMS) })) : rows;
}

/** All the params that a version of the puzzle gives a part on a case, as text. There are none if it lacks the part. */
function paramsOf({ description: { parts, examples } }: Session, part: number, item: Case): string | undefined {
  const shared = parts.find((each) => each.part === part)?.params;
  const own = examples.find(({ name }) => name === item.example?.name)?.params;
  return shared && own ? `${shared} ${own}` : shared;
}

/** The puzzle at the revision of `--against`. Its process is closed, and only its description and settings serve. */
async function earlierSession({ home, entry }: Session, plan: Plan): Promise<Session | undefined> {
  const module = await earlierModule(plan, join(entry.folder, "src", "puzzle.ts"), entry.name);
  if (!module) return undefined;
  const named = { ...entry, name: `${entry.name} at ${plan.flags.against}` };
  return withSession(openSession(home, named, { ...plan.flags, module, muted: true }), (session) => session);
}

function comparisonOf(
  { session, earlier, stored, item, hash }: Subject,
  { part, variants }: PartDescription,
  commands: readonly string[],
): Comparison {
  const { home, entry, description } = session;
  const { source, id } = item;
  const todaysDefault = defaultVariant(selectParts(session, part)[0]);
  const params = paramsOf(session, part, item);
  const hasOtherParams = !!earlier && (paramsOf(earlier, part, item) ?? params) !== params;

  function contenderOf({ solver, description: { examples } }: Session, { name, idea }: Variant): Contender {
    const index = examples.findIndex((example) => example.name === item.example?.name);
    const problem = { ...item.problem, example: index < 0 ? undefined : index };
    return {
      row: { variant: name, idea, isDefault: name === todaysDefault },
      label: `${entry.name}  ${caseName(item)}  part ${part}  ${name}`,
      ...inOwnProcesses(home.scripts, solver.settings, { problem, part, variant: name }),
      judge: (answer) => judge(stored, item, { hash, part, answer }),
    };
  }

  /** The variant of the same name. A new default is held against the old one. */
  function earlierOf({ name }: Variant): Contender | undefined {
    if (hasOtherParams) return undefined;
    const ladder = earlier?.description.parts.find((each) => each.part === part)?.variants ?? [];
    const variant = ladder.find((each) => each.name === name) ?? (name === todaysDefault ? ladder.at(-1) : undefined);
    return earlier && variant && contenderOf(earlier, variant);
  }

  const contenders = variants.map((variant) => ({ ...contenderOf(session, variant), earlier: earlierOf(variant) }));
  const table = {
    puzzle: entry.name,
    input: source.label,
    id,
    name: caseName(item),
    key: shortCaseName(item),
    hash,
    params,
    isExample: isExample(source),
    part,
    hasParts: description.parts.length > 1,
  };
  return {
    table,
    hasOtherParams,
    contenders: [...contenders, ...commands.map((command) => outsideProgram(command, item))],
  };
}
