// `solve <year>` and `solve all`: the default of every puzzle on its default input.

import { extname } from "node:path";
import { Failure, Status, worstOf } from "../../failure.ts";
import { checkOutput, writeAndTell } from "../../files/gate.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose-sources.ts";
import { loadStoredAnswers } from "../../inputs/judge.ts";
import { exampleSources } from "../../inputs/named-sources.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { alignColumns } from "../../terminal/columns.ts";
import { paint, print, warn } from "../../terminal/output.ts";
import type { Home } from "../../workspace/home.ts";
import { allowOnly, type CommandLine, type Values } from "../arguments.ts";
import type { Group } from "../target.ts";
import { type Listener, solveBatch } from "./batch.ts";
import { SOLVE_FLAGS } from "./flags.ts";
import { jsonReport } from "./report-json.ts";
import { cellsOf, collector, FORMATS, type Line } from "./year-table.ts";

const { part, examples, json, out, timeout, threads, memory, record, replace } = SOLVE_FLAGS;
const FLAGS = { part, examples, json, out, timeout, threads, memory, record, replace };

/** So that one endless puzzle cannot hold up the table. */
const DEFAULT_TIMEOUT_SECONDS = 60;

/** Solves the default input of each puzzle with its default variants. */
export async function solveAll(home: Home, group: Group, line: CommandLine<typeof SOLVE_FLAGS>): Promise<Status> {
  allowOnly(line, FLAGS);
  const { flags } = line;
  const format = FORMATS[extname(flags.out ?? "").toLowerCase()];
  if (flags.out && !format)
    throw new Failure(`For many puzzles, --out takes a file that ends in ${Object.keys(FORMATS).join(", ")}.`);
  if (flags.out) checkOutput(flags.out);
  const lines: Line[] = [];
  let skipped = 0;
  const statuses: Status[] = [];

  for (const entry of group.entries) {
    const listeners = [collector(entry, lines), ...(flags.json ? [jsonReport(entry)] : [])];
    try {
      const opening = openSession(home, entry, { ...flags, muted: true });
      const status = await withSession(opening, (session) => solveOne(session, flags, listeners));
      if (status === "skipped") skipped++;
      else statuses.push(status);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      for (const listener of listeners) listener.refused?.({ source: { label: "" } }, error.message);
      statuses.push(error.status);
    }
  }
  const [heading, ...rows] = alignColumns(cellsOf(lines, skipped), [2, 4]);
  if (!flags.json) print([paint("dim", heading), ...rows].join("\n"));
  if (flags.out) writeAndTell(flags.out, await format(lines, skipped));
  return worstOf(statuses);
}

async function solveOne(
  session: Session,
  flags: Values<typeof FLAGS>,
  listeners: Listener[],
): Promise<Status | "skipped"> {
  const parts = session.description.parts.filter((each) => (flags.part ?? each.part) === each.part);
  const run = {
    session,
    parts,
    flags: { timeout: DEFAULT_TIMEOUT_SECONDS, ...flags },
    extrasFor: () => ({ solution: flags.json }),
    stored: loadStoredAnswers(session.entry),
  };
  if (parts.length === 0) return Status.ok;
  if (flags.examples) return solveBatch(run, exampleSources(session), {}, listeners);
  if (hasDefaultInput(session)) return solveBatch(run, await chooseSources(session), {}, listeners);
  // A fresh clone has no private inputs, which is worth a remark but is no failure.
  warn(`Skipped ${session.entry.name}: it has no input.`);
  return "skipped";
}
