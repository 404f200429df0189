import { isRefusal } from "../../execution/fault-status.ts";
import type { OptionValues } from "../../execution/jobs.ts";
import { Failure, type Status, worstOf } from "../../failure.ts";
import { type Case, casesOf } from "../../inputs/cases.ts";
import type { Source } from "../../inputs/source.ts";
import { inOrder } from "./in-order.ts";
import { type Answered, type PartResult, type SolveRun, solveCase, statusOfResult } from "./solve-case.ts";

/** An input or a position, which may not have been readable. */
export type Subject = Pick<Case, "source" | "id" | "position">;

/** Is told the results of a batch in the order of the inputs, each part as soon as it is known. */
export interface Listener {
  /** Is called early for an answer whose solution is slow to rebuild. `part` is still called afterwards. */
  answered?(item: Case, answered: Answered): void;
  part?(item: Case, result: PartResult): void | Promise<void>;
  finished?(item: Case, results: readonly PartResult[]): void;
  refused?(subject: Subject, message: string): void;
}

/** Solves every case of every source. A bad one is reported, and the others are still solved. */
export async function solveBatch(
  run: SolveRun,
  sources: readonly Source[],
  options: OptionValues,
  listeners: readonly Listener[],
): Promise<Status> {
  const statuses: Status[] = [];
  const { solver, description } = run.session;
  const capacity = { threads: solver.settings.threads, itemsShareWork: description.has.assist };

  function refuse(subject: Subject, message: string): void {
    for (const listener of listeners) listener.refused?.(subject, message);
  }

  function announce(item: Case, answered: Answered): void {
    for (const listener of listeners) listener.answered?.(item, answered);
  }

  async function report(item: Case, results: AsyncIterable<PartResult> | Iterable<PartResult>): Promise<void> {
    const seen: PartResult[] = [];
    for await (const result of results) {
      statuses.push(statusOfResult(result));
      if (result.fault && isRefusal(result.fault) && seen.length === 0) return refuse(item, result.fault.message);
      seen.push(result);
      for (const listener of listeners) await listener.part?.(item, result);
    }
    for (const listener of listeners) listener.finished?.(item, seen);
  }

  async function solveWhole(item: Case): Promise<[Case, PartResult[]]> {
    const results: PartResult[] = [];
    for await (const result of solveCase(run, item)) results.push(result);
    return [item, results];
  }

  for (const source of sources) {
    const cases = await casesOf(run.session, source, options).catch((error): Case[] => {
      if (!(error instanceof Failure)) throw error;
      statuses.push(error.status);
      refuse({ source }, error.message);
      return [];
    });
    if (cases.length === 1) {
      const results = solveCase(run, cases[0], (answered) => announce(cases[0], answered));
      await report(cases[0], results);
    } else {
      for await (const solved of inOrder(cases, capacity, solveWhole)) await report(...solved);
    }
  }
  return worstOf([...statuses, run.stored.status]);
}
