// The inputs that a puzzle knows by name: its examples, its shipped files and the user's own.
import { readFileSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { displayPath } from "../files/paths.ts";
import type { Session } from "../session.ts";
import { inputFiles, kindOf } from "./input-files.ts";
import type { Source } from "./source.ts";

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
  return contents === "";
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

export function sourcesNamed(session: Session, wanted: string): Source[] {
  return namedSources(session)
    .filter(({ name, source }) => name === wanted || (source.path && basename(source.path) === wanted))
    .map(({ source }) => source);
}

/** An example's file brings its parameters and answers along, however it was named. */
export function fileSource(session: Session, path: string, label = displayPath(path)): Source {
  const isExampleFile = (name: string): boolean =>
    path === join(session.entry.inputsFolder, basename(path)) && isNamed(path, name);
  const example = session.description.examples.findIndex(({ name, text }) => text === undefined && isExampleFile(name));
  return example < 0 ? { label, path } : { label, path, example };
}

function isNamed(path: string, name: string): boolean {
  return parse(path).name === name || basename(path) === name;
}
