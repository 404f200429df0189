// The inputs that `stress` tries: those that were named, or else the examples and the user's own, and then samples.

import { isRefusal, statusOf } from "../../execution/fault-status.ts";
import type { OptionValues } from "../../execution/jobs.ts";
import { Failure } from "../../failure.ts";
import { type Case, casesOf, PARSE_TIMEOUT_MS } from "../../inputs/cases.ts";
import { chooseSources } from "../../inputs/choose-sources.ts";
import { exampleSources } from "../../inputs/named-sources.ts";
import { readParams, withParams } from "../../inputs/params.ts";
import { ownSource } from "../../inputs/personal-inputs.ts";
import type { Session } from "../../session.ts";
import { sampleSeeds, sampleSource } from "../../stress/samples.ts";
import type { Candidate } from "../../stress/search.ts";
import type { StressFlags } from "./flags.ts";

/** Reads and parses them all first, so that a bad file is refused before any time is spent. */
export async function storedCases(
  session: Session,
  inputs: string[],
  options: OptionValues,
  { param }: StressFlags,
): Promise<Case[]> {
  const params = readParams(session, param);
  const usual = [...exampleSources(session), ownSource(session) ?? []]
    .flat()
    .map((source) => withParams(source, params));
  const hasUsual = usual.some(({ isUnpasted }) => !isUnpasted) || session.description.has.sample;
  // With nothing else to try, this gives the shipped input, or says where to paste one.
  const sources = inputs.length === 0 && hasUsual ? usual : await chooseSources(session, { inputs, param });
  const cases: Case[] = [];
  for (const source of sources) cases.push(...(await casesOf(session, source, options)));
  for (const { problem } of cases) {
    const { fault } = await session.solver.run("parse", problem, { timeoutMs: PARSE_TIMEOUT_MS });
    if (fault && isRefusal(fault)) throw new Failure(fault.message, statusOf(fault));
  }
  return cases;
}

export async function* candidatesOf(
  session: Session,
  cases: readonly Case[],
  options: OptionValues,
  { param, seed = 1 }: StressFlags,
): AsyncGenerator<Candidate> {
  for (const item of cases) yield { item, isSample: false };
  if (!session.description.has.sample) return;
  const params = readParams(session, param);
  for (const each of sampleSeeds(seed)) {
    const source = withParams(await sampleSource(session, each), params);
    for (const item of await casesOf(session, source, options)) yield { item, isSample: true };
  }
}
