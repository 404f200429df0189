import type { OptionValues } from "../../execution/jobs.ts";
import { type Status, worstOf } from "../../failure.ts";
import { loadKnowledge } from "../../inputs/judge.ts";
import type { Source } from "../../inputs/sources.ts";
import { type Session, selectParts } from "../../session.ts";
import { solveBatch } from "./batch.ts";
import type { SolveFlags } from "./flags.ts";
import { outputWriter } from "./outputs.ts";
import { jsonReport } from "./report-json.ts";
import { textReport } from "./report-text.ts";

/** Solves, reports and draws as the flags ask. */
export async function solveSources(
  session: Session,
  sources: readonly Source[],
  flags: SolveFlags,
  options: OptionValues,
  signal?: AbortSignal,
): Promise<Status> {
  const parts = selectParts(session, flags.part, flags.variant === undefined ? undefined : [flags.variant]);
  const outputs = outputWriter(session, flags, { sources, parts, signal });
  const { extrasFor, onShown } = outputs;
  const setup = { session, parts, flags, knowledge: loadKnowledge(session.entry), extrasFor, onShown };
  const report = flags.json ? jsonReport(session.entry) : textReport(session);
  const status = await solveBatch(setup, sources, options, [report, outputs]).finally(outputs.finish);
  return worstOf([status, outputs.status()]);
}
