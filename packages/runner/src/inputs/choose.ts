// Which inputs a command runs on.
import { Failure } from "../failure.ts";
import { displayPath } from "../files/paths.ts";
import type { Session } from "../session.ts";
import { warn } from "../terminal/output.ts";
import { exampleSources, ownInputPath, ownSource, type Source, sourcesFor, sourcesNamed } from "./sources.ts";

interface InputRequest {
  /** As the user typed them. */
  inputs?: readonly string[];
  examples?: boolean;
  /** The name of the shipped input to use when the user named none and has none of their own. */
  fallback: string;
  preferShipped?: boolean;
}

export async function chooseSources(session: Session, request: InputRequest): Promise<Source[]> {
  const { entry } = session;
  const { inputs = [], examples } = request;
  if (examples && inputs.length > 0) throw new Failure("--examples takes no other inputs.");
  const sources = examples ? exampleSources(session) : inputs.length === 0 ? defaultSources(session, request) : [];
  for (const typed of inputs) sources.push(...(await sourcesFor(session, typed)));
  const advice = (): string => `${entry.name} has no input yet: paste yours into ${displayPath(ownInputPath(entry))}.`;
  if (sources.length === 0) throw new Failure(examples ? `${entry.name} has no examples.` : advice());
  if (!examples && inputs.length === 0 && sources.every(({ isUnpasted }) => isUnpasted)) warn(advice());
  return sources;
}

export function hasDefaultInput(session: Session, fallback: string): boolean {
  return defaultSources(session, { fallback }).some(({ isUnpasted }) => !isUnpasted);
}

/** The user's own input, else the shipped one, else the examples. */
function defaultSources(session: Session, { fallback, preferShipped }: InputRequest): Source[] {
  const own = ownSource(session);
  if (own && !preferShipped) return [own];
  const [shipped] = sourcesNamed(session, fallback);
  if (shipped) return [{ ...shipped, origin: "shipped input" }];
  return own ? [own] : exampleSources(session);
}
