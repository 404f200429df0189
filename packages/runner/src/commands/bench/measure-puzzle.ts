// Measures one puzzle, with a table for each of its cases and parts.
import { groupBy, uniqBy } from "es-toolkit";
import { thisMachine } from "../../benchmarks/report.ts";
import { measureAll } from "../../benchmarks/schedule.ts";
import type { Sweep } from "../../benchmarks/sweep.ts";
import { isRefusal, statusOf } from "../../execution/fault-status.ts";
import type { OptionValues } from "../../execution/jobs.ts";
import { Failure, Status, worstOf } from "../../failure.ts";
import { checkOutput } from "../../files/gate.ts";
import { type Case, casesOf, PARSE_TIMEOUT_MS, partsFor } from "../../inputs/cases.ts";
import { hasDefaultInput } from "../../inputs/choose-sources.ts";
import { hashOf, loadStoredAnswers } from "../../inputs/judge.ts";
import { selectParts } from "../../inputs/parts.ts";
import { openPuzzleAt } from "../../revisions/open-puzzle.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { print, warn, warnOfInput } from "../../terminal/output.ts";
import { fullName } from "../../workspace/puzzles.ts";
import { reportMissing } from "./missing-from-revision.ts";
import { type BenchPlan, measuringLimitsOf } from "./plan.ts";
import type { Measured } from "./present.ts";
import { finishedTable, type PendingTable, pendingTable } from "./puzzle-table.ts";
import type { PuzzleScope } from "./scope.ts";
import { type SizedSource, sizedSources } from "./sized-sources.ts";
import { withGrowth } from "./sweep-tables.ts";

interface Preparation {
  pending: PendingTable[];
  status: Status;
}

export async function measurePuzzle(plan: BenchPlan, scope: PuzzleScope): Promise<Measured> {
  const startedAt = performance.now();
  // This session only describes the puzzle and parses its inputs. It is closed before any timing starts.
  const opening = openSession(plan.home, scope.entry, { ...plan.resources, muted: true });
  const { pending, status } = await withSession(opening, (session) => prepare(plan, scope, session));
  const { description, solver } = await opening;
  // Only now are all the inputs known, and `--out` must not overwrite any of them.
  if (plan.destinations.file) checkOutput(plan.destinations.file.path);

  const sweeps = inSweeps(pending);
  const contendersOf = (sweep: readonly PendingTable[]): Sweep => sweep.map(({ contenders }) => contenders);
  const limits = measuringLimitsOf(plan, solver.settings.memoryMib);
  // Generating large inputs can take seconds, which come out of the budget.
  if (plan.selection.sizes) limits.budgetMs = Math.max(0, limits.budgetMs - (performance.now() - startedAt));
  await measureAll(sweeps.map(contendersOf), limits);
  const tables = sweeps.flatMap((sweep) =>
    withGrowth(
      contendersOf(sweep),
      sweep.map((table) => finishedTable(table, !!plan.against?.revision)),
    ),
  );
  const title = `${description.title} · ${fullName(scope.entry)}`;
  return { report: { title, machine: thisMachine(), tables }, status };
}

function inSweeps(pending: readonly PendingTable[]): PendingTable[][] {
  if (!pending[0]?.table.point) return pending.map((table) => [table]);
  const sweeps = Object.values(groupBy(pending, ({ table }) => `part ${table.part} of ${table.point?.sweep}`));
  // An input that was named twice would give each size twice.
  return sweeps.map((sweep) => uniqBy(sweep, ({ table }) => table.point?.size));
}

async function prepare(plan: BenchPlan, { entry, request }: PuzzleScope, session: Session): Promise<Preparation> {
  const { part: wanted } = plan.selection;
  const { benchInput: fallback, parts } = session.description;
  const { inputs, options } = request(session.description);
  const hasPart = wanted === undefined || parts.some(({ part }) => part === wanted);
  if (plan.isOneOfMany && !(hasPart && hasDefaultInput(session, fallback))) {
    warn(`Skipped ${entry.name}: it has no ${hasPart ? "input" : `part ${wanted}`}.`);
    return { pending: [], status: Status.ok };
  }
  const sources = await sizedSources(plan, session, { inputs, options });
  return setUpTables(plan, session, sources, options);
}

/** An input that the puzzle refuses is reported, and the others still get their tables. */
async function setUpTables(
  plan: BenchPlan,
  session: Session,
  sources: readonly SizedSource[],
  options: OptionValues,
): Promise<Preparation> {
  const { selection } = plan;
  const parts = selectParts(session, selection.part, selection.variant).map((part) =>
    selection.isDefaultsOnly ? { ...part, variants: part.variants.slice(-1) } : part,
  );
  const earlier = await earlierSession(plan, session);
  const stored = loadStoredAnswers(session.entry);
  const statuses = [stored.status];
  const pending: PendingTable[] = [];

  function refuse({ source, id }: Pick<Case, "source" | "id">, message: string, status: Status): void {
    statuses.push(status);
    warnOfInput(message);
    if (plan.destinations.refusalsAsJson)
      print(JSON.stringify({ puzzle: session.entry.name, input: source.label, id, error: { message } }));
  }

  async function addCase(item: Case, place: SizedSource["place"]): Promise<void> {
    const { value: companions = [], fault } = await session.solver.run("parse", item.problem, {
      timeoutMs: PARSE_TIMEOUT_MS,
    });
    if (fault && isRefusal(fault)) return refuse(item, fault.message, statusOf(fault));
    const toMeasure = { session, earlier, stored, item, place, hash: hashOf(item, companions) };
    for (const part of partsFor(item, parts)) pending.push(pendingTable(toMeasure, part, selection.vs ?? []));
  }

  for (const { source, place } of sources) {
    const cases = await casesOf(session, source, options).catch((error): Case[] => {
      if (!(error instanceof Failure)) throw error;
      refuse({ source }, error.message, error.status);
      return [];
    });
    for (const item of cases) await addCase(item, place);
  }
  return { pending, status: worstOf(statuses) };
}

/** Opens the puzzle at the revision of `--against`. Only its description and settings are needed, so it is closed again. */
async function earlierSession(plan: BenchPlan, { home, entry }: Session): Promise<Session | undefined> {
  const revision = plan.against?.revision;
  if (!revision) return undefined;
  const earlier = await openPuzzleAt(home, entry, revision, { ...plan.resources, muted: true });
  if (earlier) await earlier.solver.close();
  else reportMissing(revision, entry.name, plan.isOneOfMany);
  return earlier;
}
