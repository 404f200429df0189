import { basename, dirname } from "node:path";
import { normalise, type Text } from "@switchback/puzzle";
import type { ExampleDescription, OptionValues, PartDescription, Problem } from "../execution/jobs.ts";
import { Failure } from "../failure.ts";
import { protect } from "../files/gate.ts";
import { userFolder } from "../files/paths.ts";
import { inputText, readBytes, readStandardInput } from "../files/read.ts";
import type { Session } from "../session.ts";
import { oneLine, warn } from "../terminal/output.ts";
import type { Source } from "./source.ts";

/** How long `bench` and `stress` wait when they parse a case ahead of their work, to see whether it is refused. */
export const PARSE_TIMEOUT_MS = 10_000;

/** One thing to solve: an input, or one of the positions that it holds. */
export interface Case {
  source: Source;
  problem: Problem;
  /** The position's own id, where the file gives one. */
  id?: string | number;
  /** The position's number from 1, where the file holds several. */
  position?: number;
  example?: ExampleDescription;
  /** The options that are part of the case's hash. One that names a file is left out, since the file's text is hashed. */
  valueOptions: OptionValues;
}

/** Reads a source and cuts it into cases. Throws a `Failure` if it cannot be read. */
export async function casesOf(session: Session, source: Source, options: OptionValues): Promise<Case[]> {
  if (source.isUnpasted) {
    warn(`Skipped ${oneLine(source.label)}: the example is not pasted yet.`);
    return [];
  }
  const { description } = session;
  const whole = await textOf(source, description.tidy);
  const positions = description.has.split ? await session.ask("split", whole.text) : [];
  const shared = {
    source,
    example: source.example === undefined ? undefined : description.examples[source.example],
    valueOptions: Object.fromEntries(
      Object.entries(options).filter(([name]) => description.options[name]?.kind !== "file"),
    ),
  };
  const folder = source.path ? dirname(source.path) : userFolder();
  const problem = { ...whole, label: source.label, folder, options, example: source.example, params: source.params };
  if (positions.length === 0) return [{ ...shared, problem }];
  return positions.map(({ text, line, id }, index) => ({
    ...shared,
    problem: { ...problem, text, firstLine: whole.firstLine + line - 1 },
    id,
    position: positions.length > 1 ? index + 1 : undefined,
  }));
}

async function textOf({ label, path, text, missing }: Source, tidy: boolean): Promise<Text> {
  if (missing) throw new Failure(`${label}: ${missing}`);
  if (text !== undefined) return normalise(text, tidy);
  if (path !== undefined) protect(path);
  return inputText(path === undefined ? await readStandardInput(label) : readBytes(path, label), label, tidy);
}

export function caseName({ source, id, position }: Pick<Case, "source" | "id" | "position">): string {
  const which = id ?? (position && `#${position}`);
  return which === undefined ? source.label : `${source.label} ${which}`;
}

/** The name without its folder, which is the same wherever the command ran. */
export function shortCaseName(item: Case): string {
  return caseName({ ...item, source: { label: basename(item.source.label) } });
}

/** An example that gives an answer for one part only may make no sense for the other, so that part is left out. */
export function partsFor({ example }: Case, parts: readonly PartDescription[]): readonly PartDescription[] {
  const answered = parts.filter(({ part }) => example?.answers[part] !== undefined);
  return answered.length > 0 ? answered : parts;
}
