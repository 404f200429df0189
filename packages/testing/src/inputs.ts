import { existsSync } from "node:fs";
import {
  type AnswerRecord,
  type Case,
  casesOf,
  isBlankFile,
  namedSources,
  pathWithin,
  type Session,
} from "@switchback/runner";

/** Every example and input of a puzzle: as it stands, and under each set of options that it has an answer for. */
export async function storedInputs(session: Session, records: readonly AnswerRecord[]): Promise<Case[]> {
  const cases: Case[] = [];
  for (const { source } of namedSources(session)) {
    const { path } = source;
    if (isUnpasted(path)) continue;
    const input = path ? pathWithin(session.entry.inputsFolder, path) : source.label;
    const recorded = records.filter((record) => record.input === input).map(({ options }) => options ?? {});
    for (const options of new Set([{}, ...recorded].map((each) => JSON.stringify(each)))) {
      const label = options === "{}" ? input : `${input} ${options}`;
      cases.push(...(await casesOf(session, { ...source, label: label ?? source.label }, JSON.parse(options))));
    }
  }
  return cases;
}

/** The puzzle's small inputs for the seeds from 1 to `count`. */
export async function samplesOf(session: Session, count: number): Promise<string[]> {
  const texts: string[] = [];
  for (let seed = 1; seed <= count; seed++) texts.push(await session.ask("sample", seed, { warm: true }));
  return texts;
}

/** The examples that are still blank files. */
export function unpastedExamples(session: Session): string[] {
  return namedSources(session)
    .filter(({ source }) => source.example !== undefined && isUnpasted(source.path))
    .map(({ name }) => name);
}

function isUnpasted(path: string | undefined): boolean {
  return path !== undefined && existsSync(path) && isBlankFile(path);
}
