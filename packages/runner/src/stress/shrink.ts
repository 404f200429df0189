// From a finding to a small one that is sure to be real.
import { normalise } from "@switchback/puzzle";
import { Cancelled } from "../execution/client/solver-process.ts";
import type { Lineup } from "./lineup.ts";
import { reduce } from "./reducer/reduce.ts";
import { type Finding, failsAlike, narrowedTo, runTrial } from "./trial.ts";

/**
 * A reduced text that is no valid input often makes the reference loop, and a mistaken variant may loop on every try.
 * So both get little time here. A variant that was only slow is cleared when the finding is confirmed.
 */
const REDUCING = { leastMs: 80, referenceFactor: 5 };
const CONFIRMING = { leastMs: 2000, referenceFactor: 20 };

/**
 * Returns the findings on the way to the smallest, which is last. It returns early, with those that it has, when the
 * lineup's solver processes are closed under it.
 */
export async function shrink(
  lineup: Lineup,
  first: Finding,
  tidy: boolean,
  onSmaller: (finding: Finding) => void,
): Promise<Finding[]> {
  const pair = narrowedTo(lineup, first);
  const findings = [first];
  // Starting a program takes as long as it does however small the input is, and varies more than a call's time.
  const leastMs = lineup.kind === "program" ? 20 * REDUCING.leastMs : REDUCING.leastMs;
  const failures = new Map<string, Finding>();

  async function stillFails(text: string): Promise<boolean> {
    // The saved file must give back the very text that failed.
    if (text === "" || normalise(text, tidy).text !== text) return false;
    const referenceMs = Math.max(leastMs, REDUCING.referenceFactor * findings[findings.length - 1].reference.ms);
    const problem = { ...first.problem, text, label: "the reduced input", firstLine: 1, indent: 0 };
    const result = await runTrial(pair, problem, { referenceMs, leastOtherMs: REDUCING.leastMs });
    if (result.kind !== "finding" || !failsAlike(result, first)) return false;
    failures.set(text, result);
    return true;
  }

  function keep(text: string): void {
    findings.push(failures.get(text) as Finding);
    onSmaller(findings[findings.length - 1]);
  }

  try {
    const isEndless = first.failed.fault?.kind === "time" || first.failed.fault?.kind === "memory";
    await reduce(first.problem.text, stillFails, {
      onSmaller: keep,
      canRetry: !isEndless && lineup.kind !== "program",
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
  return findings;
}

/** Tries the smallest finding, one from halfway and then the first, until fresh modules and more time show one again. */
export async function confirm(
  fresh: Lineup,
  findings: readonly Finding[],
  leastMs = CONFIRMING.leastMs,
): Promise<Finding | undefined> {
  for (const finding of new Set([findings[findings.length - 1], findings[findings.length >> 1], findings[0]])) {
    const referenceMs = Math.max(leastMs, CONFIRMING.referenceFactor * finding.reference.ms);
    const limits = { referenceMs, leastOtherMs: leastMs };
    const result = await runTrial(narrowedTo(fresh, finding), finding.problem, limits);
    if (result.kind === "finding" && failsAlike(result, finding)) return result;
  }
  return undefined;
}
