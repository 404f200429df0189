import { existsSync } from "node:fs";
import {
  type AnswerRecord,
  type Case,
  casesOf,
  isBlankFile,
  isStressFile,
  namedSources,
  pathWithin,
  type Session,
} from "@switchback/runner";

/** Every example and input of a puzzle: as it stands, and under each set of options and parameters that it has an answer for. */
export async function storedInputs(session: Session, records: readonly AnswerRecord[]): Promise<Case[]> {
  const cases: Case[] = [];
  for (const { source } of namedSources(session)) {
    const { path } = source;
    if (isUnpasted(path)) continue;
    const input = path ? pathWithin(session.entry.inputsFolder, path) : source.label;
    const recorded = records
      .filter((record) => record.input === input)
      .map(({ options, params }) => ({ options, params }));
    // An input from `stress` becomes a test only once it is recorded, since the record holds its parameters.
    const asItStands = path && isStressFile(path) ? [] : [{}];
    for (const settings of new Set([...asItStands, ...recorded].map((each) => JSON.stringify(each)))) {
      const { options = {}, params } = JSON.parse(settings);
      const label = settings === "{}" ? input : `${input} ${JSON.stringify({ ...options, ...params })}`;
      cases.push(...(await casesOf(session, { ...source, label: label ?? source.label, params }, options)));
    }
  }
  return cases;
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
