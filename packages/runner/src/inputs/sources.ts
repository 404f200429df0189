// Which files and texts a command runs on: those that the user typed, or else the default ones.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, parse } from "node:path";
import { GUESSES_FILE } from "../answers/guesses.ts";
import { RECORDS_FILE } from "../answers/records.ts";
import { Failure } from "../failure.ts";
import { entriesOf, isSameFile } from "../files/identity.ts";
import { displayPath, userPath } from "../files/paths.ts";
import type { Session } from "../session.ts";
import { warn } from "../terminal/output.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";

/** A file, a text, or with neither, standard input. */
export interface Source {
  label: string;
  path?: string;
  text?: string;
  /** The index of the example that this is. */
  example?: number;
  /** Whose input this is, when the user named none. */
  origin?: "your input" | "shipped input" | "example";
  /** Why there is nothing to read. */
  missing?: string;
  /** An example that is still blank. It is skipped. */
  isUnpasted?: boolean;
}

interface InputRequest {
  /** As the user typed them. */
  inputs?: readonly string[];
  examples?: boolean;
  /** The shipped input to use when the user named none and has none of their own, if not the puzzle's default. */
  fallback?: string;
  preferShipped?: boolean;
}

/** What earlier versions of the template put in place of an example. */
const PLACEHOLDER = /^Replace these lines\s+with the example\.$/;
const NOT_INPUTS = [RECORDS_FILE, GUESSES_FILE, "thumbs.db", "desktop.ini"];
const DOCUMENT_EXTENSIONS = [".md", ".tsv", ".svg", ".html", ".dot", ".png", ".cpuprofile"];

export function isExample({ example, origin }: Source): boolean {
  return example !== undefined || origin === "example";
}

export function ownInputPath(puzzle: PuzzleEntry): string {
  return join(puzzle.userInputsFolder, "private", "input.txt");
}

/** The user's own input: private/input.txt, or failing that the first other file there. A blank file is none. */
function ownSource(session: Session): Source | undefined {
  const files = inputFiles(session, join(session.entry.userInputsFolder, "private")).filter(
    (file) => !isBlankFile(file),
  );
  const path = files.find((file) => file === ownInputPath(session.entry)) ?? files[0];
  return path === undefined ? undefined : { label: displayPath(path), path, origin: "your input" };
}

/** Whether a source is a file in private/ under any name, or has the text of one, as a copy or a pipe may. */
export function isPersonal(session: Session, { path }: Source, text: string): boolean {
  const folder = join(session.entry.userInputsFolder, "private");
  if (path !== undefined && entriesOf(folder, true).some((file) => isSameFile(file, path))) return true;
  const withoutSpaces = (each: string): string => each.replace(/\s+/g, "");
  return inputFiles(session, folder).some((file) => withoutSpaces(readFileSync(file, "utf8")) === withoutSpaces(text));
}

export function isBlankFile(path: string): boolean {
  return statSync(path).size < 16 && readFileSync(path, "utf8").trim() === "";
}

/** The declared examples, or where there are none, the files whose names start with "example". */
export function exampleSources(session: Session): Source[] {
  const files = inputFiles(session, session.entry.inputsFolder);
  const declared = session.description.examples.map(({ name, text }, example): Source => {
    if (text !== undefined) return { label: name, text, example };
    const path = files.find((file) => isNamed(file, name)) ?? join(session.entry.inputsFolder, `${name}.txt`);
    return { label: displayPath(path), path, example };
  });
  const found = files.filter((path) => basename(path).startsWith("example")).map((path) => fileSource(session, path));
  return (declared.length > 0 ? declared : found).map((source) => ({
    ...source,
    origin: "example",
    isUnpasted: isUnpasted(source),
  }));
}

function isUnpasted({ path = "", text }: Source): boolean {
  const isSmallFile = kindOf(path) === "file" && statSync(path).size < 64;
  const contents = (isSmallFile ? readFileSync(path, "utf8") : text)?.trim();
  return contents !== undefined && (contents === "" || PLACEHOLDER.test(contents));
}

/** Every input that has a name: examples, shipped files and private ones. */
export function namedSources(session: Session): { name: string; source: Source }[] {
  const { entry, description } = session;
  const examples = exampleSources(session).slice(0, description.examples.length);
  const files = [entry.inputsFolder, join(entry.userInputsFolder, "private")]
    .flatMap((folder) => inputFiles(session, folder))
    .filter((path) => !examples.some((source) => source.path === path));
  return [
    ...examples.map((source, index) => ({ name: description.examples[index].name, source })),
    ...files.map((path) => ({ name: parse(path).name, source: { label: displayPath(path), path } })),
  ];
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

function sourcesNamed(session: Session, wanted: string): Source[] {
  return namedSources(session)
    .filter(({ name, source }) => name === wanted || (source.path && basename(source.path) === wanted))
    .map(({ source }) => source);
}

/** An example's file brings its parameters and answers along, however it was named. */
function fileSource(session: Session, path: string, label = displayPath(path)): Source {
  const isExampleFile = (name: string): boolean =>
    path === join(session.entry.inputsFolder, basename(path)) && isNamed(path, name);
  const example = session.description.examples.findIndex(({ name, text }) => text === undefined && isExampleFile(name));
  return example < 0 ? { label, path } : { label, path, example };
}

function isNamed(path: string, name: string): boolean {
  return parse(path).name === name || basename(path) === name;
}

function inputFiles(session: Session, folder: string): string[] {
  if (kindOf(folder) !== "folder") return [];
  const passedOver = [...DOCUMENT_EXTENSIONS, ...session.description.companions];
  return readdirSync(folder)
    .filter((name) => !/^\.|~$/.test(name) && !NOT_INPUTS.includes(name.toLowerCase()))
    .filter((name) => !passedOver.includes(extname(name).toLowerCase()))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => kindOf(path) === "file");
}

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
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
  return sources;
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
