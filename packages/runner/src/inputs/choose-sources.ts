// Which files and texts a command runs on: those that the user typed, or else the default ones.
import { basename, join } from "node:path";
import { Failure } from "../failure.ts";
import { displayPath, userPath } from "../files/paths.ts";
import type { Session } from "../session.ts";
import { warn } from "../terminal/output.ts";
import { inputFiles, kindOf } from "./input-files.ts";
import { exampleSources, fileSource, namedSources, sourcesNamed } from "./named-sources.ts";
import { readParams, withParams } from "./params.ts";
import { ownInputPath, ownSource } from "./personal-inputs.ts";
import type { Source } from "./source.ts";

interface InputRequest {
  /** As the user typed them. */
  inputs?: readonly string[];
  examples?: boolean;
  /** The settings of `--param`. */
  param?: readonly string[];
  /** The shipped input to use when the user named none and has none of their own, if not the puzzle's default. */
  fallback?: string;
  preferShipped?: boolean;
}

async function sourcesFor(session: Session, typed: string): Promise<Source[]> {
  if (typed === "-") return [{ label: "stdin" }];
  const path = userPath(typed);
  const kind = kindOf(path);
  if (kind === "file") return [fileSource(session, path, typed)];
  const named = sourcesNamed(session, typed);
  if (kind === "folder") {
    const sources = inputFiles(session, path).map((file) => fileSource(session, file, join(typed, basename(file))));
    return sources.length > 0 ? sources : [{ label: typed, missing: "the folder holds no inputs" }];
  }
  if (named.length > 0) return named;
  if (session.description.has.isInline && (await session.ask("isInline", typed)))
    return [{ label: typed, text: typed }];
  const names = [...new Set(namedSources(session).map(({ name }) => name))].join(", ");
  return [{ label: typed, missing: `no such file or folder${names && `; the puzzle's inputs are ${names}`}` }];
}

export async function chooseSources(session: Session, request: InputRequest = {}): Promise<Source[]> {
  const { entry } = session;
  const { inputs = [], examples } = request;
  if (examples && inputs.length > 0) throw new Failure("--examples takes no other inputs.");
  const sources = examples ? exampleSources(session) : inputs.length === 0 ? defaultSources(session, request) : [];
  for (const typed of inputs) sources.push(...(await sourcesFor(session, typed)));
  const advice = (): string => `${entry.name} has no input yet: paste yours into ${displayPath(ownInputPath(entry))}.`;
  if (sources.length === 0) throw new Failure(examples ? `${entry.name} has no examples.` : advice());
  if (!examples && inputs.length === 0 && sources.every(({ isUnpasted }) => isUnpasted)) warn(advice());
  const params = readParams(session, request.param);
  return sources.map((source) => withParams(source, params));
}

export function hasDefaultInput(session: Session, fallback?: string): boolean {
  return defaultSources(session, { fallback }).some(({ isUnpasted }) => !isUnpasted);
}

/** The user's own input, else the shipped one, else the examples. */
function defaultSources(session: Session, { fallback, preferShipped }: InputRequest): Source[] {
  const own = ownSource(session);
  if (own && !preferShipped) return [own];
  const [shipped] = sourcesNamed(session, fallback ?? session.description.defaultInput);
  if (shipped) return [{ ...shipped, origin: "shipped input" }];
  return own ? [own] : exampleSources(session);
}
