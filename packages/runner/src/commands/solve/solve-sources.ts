import type { OptionValues } from "../../execution/jobs.ts";
import { type Status, worstOf } from "../../failure.ts";
import { loadStoredAnswers } from "../../inputs/judge.ts";
import { selectParts } from "../../inputs/parts.ts";
import type { Source } from "../../inputs/source.ts";
import type { Session } from "../../session.ts";
import { type Listener, solveBatch } from "./batch.ts";
import type { SolveFlags } from "./flags.ts";
import { checkFormat } from "./outputs/formats.ts";
import { OutputFiles } from "./outputs/output-files.ts";
import { collectProfiles } from "./outputs/profiles.ts";
import { collectShownPictures } from "./outputs/shown-pictures.ts";
import { extrasFor, presentSolution } from "./outputs/solutions.ts";
import { jsonReport } from "./report-json.ts";
import { textReport } from "./report-text.ts";
import type { SolveRun } from "./solve-case.ts";

/** Solves, reports and draws as the flags ask. */
export async function solveSources(
  session: Session,
  sources: readonly Source[],
  flags: SolveFlags,
  options: OptionValues,
  signal?: AbortSignal,
): Promise<Status> {
  const parts = selectParts(session, flags.part, flags.variant === undefined ? undefined : [flags.variant]);
  checkFormat(session, parts, flags);
  const request = { session, flags, sources, parts, signal };
  const files = new OutputFiles(request);
  const shown = collectShownPictures(request, files);
  const profiles = collectProfiles(request, files);
  const run: SolveRun = {
    session,
    parts,
    flags,
    stored: loadStoredAnswers(session.entry),
    extrasFor: (part) => extrasFor(part, flags),
    onShown: shown.add,
    onEnded: shown.end,
    onProfile: profiles.add,
  };
  const report = flags.json ? jsonReport(session.entry) : textReport(session);
  const solutions: Listener = {
    async part(item, result) {
      if (!result.fault) await presentSolution(request, files, item, result).catch(files.fail);
    },
  };
  const status = await solveBatch(run, sources, options, [report, profiles, solutions]).finally(shown.finish);
  return worstOf([status, files.status]);
}
