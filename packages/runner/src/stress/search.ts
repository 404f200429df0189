// Puts one input after another to each part's lineup, until the part has a counterexample or the inputs or the time run out.
import type { PartNumber } from "../answers/answer.ts";
import { Cancelled } from "../execution/client/solver-process.ts";
import type { PartDescription } from "../execution/jobs.ts";
import { type Case, caseName, partsFor } from "../inputs/cases.ts";
import { hashOf, judge, type StoredAnswers } from "../inputs/judge.ts";
import type { Lineup } from "./lineup.ts";
import { confirm, shrink } from "./shrink.ts";
import { type Finding, runTrial, type TrialResult } from "./trial.ts";

/** How one part is doing. */
export interface PartSearch {
  part: PartNumber;
  description: PartDescription;
  /** Its modules are renewed in the quick way, which is good enough to look for a mistake but not to report one. */
  quick: Lineup;
  tried: number;
  undecided: number;
  /** The first input that was undecided, and why. */
  firstUndecided?: string;
  /** The variants that have agreed with the reference at least once. */
  compared: Set<string>;
  isUnsolved?: boolean;
  counterexample?: Counterexample;
}

export interface Counterexample extends Finding {
  /** The input that it was reduced from. */
  origin: Case;
  isSample: boolean;
  /** Whether the reduction was cut short. */
  isUnfinished: boolean;
}

export interface SearchSettings {
  /** The time at which the budget ends, on the clock of `performance.now`. */
  deadline: number;
  /** Is aborted at the deadline or on Ctrl-C, which also closes the quick lineups' processes. */
  signal: AbortSignal;
  /** From `--timeout`. It replaces the limits that are otherwise worked out from the budget. */
  timeoutMs?: number;
  tidy: boolean;
  stored: StoredAnswers;
  freshLineup(part: PartDescription): Promise<Lineup>;
  onProgress(text: string): void;
  onCounterexample(search: PartSearch, counterexample: Counterexample): void;
}

export interface Candidate {
  item: Case;
  isSample: boolean;
}

/** A sample is meant to be small, and another is always at hand. */
const SAMPLE_MS = 1000;
/** Of the time that is left, a stored input's reference may use this share. The rest is for the reduction. */
const REFERENCE_SHARE = 0.25;
const LEAST_OTHER_MS = 1000;

export async function searchParts(
  searches: readonly PartSearch[],
  candidates: AsyncIterable<Candidate>,
  settings: SearchSettings,
): Promise<void> {
  const open = (): PartSearch[] => searches.filter(({ counterexample, isUnsolved }) => !counterexample && !isUnsolved);
  try {
    for await (const candidate of candidates) {
      const parts = partsFor(
        candidate.item,
        searches.map(({ description }) => description),
      );
      for (const search of open())
        if (parts.includes(search.description)) await tryCandidate(search, candidate, settings);
      if (open().length === 0 || settings.signal.aborted) return;
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}

async function tryCandidate(
  search: PartSearch,
  { item, isSample }: Candidate,
  settings: SearchSettings,
): Promise<void> {
  const { deadline, timeoutMs, onProgress } = settings;
  const hasParams = item.problem.params !== undefined || item.example?.params !== undefined;
  function leaveUndecided(reason: string): void {
    search.tried++;
    search.undecided++;
    search.firstUndecided ??= `${caseName(item)}, where ${reason}`;
  }
  if (search.quick.kind === "program" && hasParams && (isSample || item.example))
    return leaveUndecided("an outside program cannot be given the input's params");

  onProgress(`part ${search.part}  ${search.tried} tried  ${caseName(item)}`);
  const ownMs = isSample ? SAMPLE_MS : Math.max(SAMPLE_MS, REFERENCE_SHARE * (deadline - performance.now()));
  const limits = { referenceMs: timeoutMs ?? ownMs, leastOtherMs: timeoutMs ?? LEAST_OTHER_MS };
  const result = await runTrial(search.quick, item.problem, limits).catch((error) => {
    // A sample that was cut off is one of thousands, but the user must hear that a real input got no verdict.
    if (error instanceof Cancelled && !isSample) leaveUndecided("the run ended before every variant had answered");
    throw error;
  });
  if (result.kind === "undecided") {
    search.isUnsolved = result.isUnsolved && search.tried === 0;
    return leaveUndecided(result.reason);
  }
  if (result.kind === "agreed") {
    const objection = provedObjection(search, item, result, settings.stored);
    if (objection) return leaveUndecided(objection);
    search.tried++;
    for (const { variant } of result.agreed) search.compared.add(variant);
    return;
  }

  const findings = await shrink(search.quick, result, settings.tidy, ({ problem }) =>
    onProgress(`part ${search.part}  reducing ${caseName(item)}  ${problem.text.length} characters left`),
  );
  const isUnfinished = settings.signal.aborted;
  const finding = await confirm(await settings.freshLineup(search.description), findings, timeoutMs);
  if (!finding)
    return leaveUndecided(`"${result.failed.variant}" failed, but not again with a fresh module and more time`);
  search.tried++;
  search.counterexample = { ...finding, origin: item, isSample, isUnfinished };
  settings.onCounterexample(search, search.counterexample);
}

/** Variants that agree on an answer which an example or the site has ruled out have shown nothing. */
function provedObjection(
  { part }: PartSearch,
  item: Case,
  { agreed }: Extract<TrialResult, { kind: "agreed" }>,
  stored: StoredAnswers,
): string | undefined {
  const [{ answer = null, companions = [] }] = agreed;
  const verdict = judge(stored, item, { hash: hashOf(item, companions), part, answer });
  return verdict.kind === "wrong" && verdict.isProved ? `all answered ${answer}, but ${verdict.reason}` : undefined;
}
