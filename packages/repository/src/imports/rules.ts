// The rules of docs/architecture.md. Each returns what breaks it, in words.
import { Graph, strongComponents } from "@switchback/graph";
import { LIBRARIES, LISTED_PUZZLES, type Manifest } from "../checkout.ts";
import { folderOrName, type Import, isInWorkspace } from "./imports.ts";

/** The shared packages that each one's source may import. */
const ALLOWED: Record<string, string[]> = {
  bitset: [],
  grid: [],
  math: [],
  puzzle: ["bitset", "grid"],
  site: [],
  search: ["bitset", "grid", "puzzle"],
  graph: ["bitset", "puzzle", "search"],
  pictures: ["puzzle"],
  runner: ["pictures", "puzzle", "site"],
  testing: ["puzzle", "runner"],
  acceptance: [],
  repository: ["graph"],
};
const ALLOWED_IN_PUZZLES = [...LIBRARIES, "puzzle", "pictures"];

/** Node's modules that touch no file, clock, network or terminal. */
const PURE_MODULES = ["node:assert", "node:buffer", "node:crypto"];
const PURE_PACKAGES = [...[...LIBRARIES, "puzzle"].map((name) => `packages/${name}`), ...LISTED_PUZZLES];

const isPuzzle = (folder: string): boolean => folder.startsWith("puzzles/");
const isHeldToRules = (folder: string): boolean => !isPuzzle(folder) || LISTED_PUZZLES.includes(folder);
const inWords = ({ file, specifier }: Import): string => `${file} imports ${specifier}`;

export function relativeImportsThatLeave(imports: readonly Import[]): string[] {
  return imports.filter(({ from, to, toFile }) => toFile && to !== from && isHeldToRules(from)).map(inWords);
}

export function forbiddenArrows(imports: readonly Import[]): string[] {
  return imports
    .filter(({ from, to, isDevelopment }) => {
      if (to === from || !isInWorkspace(to)) return false;
      if (isPuzzle(to)) return true;
      if (!isHeldToRules(from)) return to === "packages/runner";
      if (isDevelopment) return isPuzzle(from) && to === "packages/runner";
      const allowed = isPuzzle(from) ? ALLOWED_IN_PUZZLES : ALLOWED[from.slice("packages/".length)];
      return !allowed?.some((name) => to === `packages/${name}`);
    })
    .map(inWords);
}

export function impureImports(imports: readonly Import[]): string[] {
  return imports
    .filter(({ from, isDevelopment }) => PURE_PACKAGES.includes(from) && !isDevelopment)
    .filter(({ to }) => to.startsWith("node:") && !PURE_MODULES.includes(to))
    .map(inWords);
}

/**
 * Circles among the entries of any one folder, where a subfolder counts as one entry. Without them the entries of every
 * folder can be put in layers, with all arrows running downwards.
 */
export function circles(imports: readonly Import[]): string[] {
  const entries = new Graph<string>({ directed: true });
  for (const { file, from, toFile, isDevelopment } of imports) {
    if (toFile === undefined || toFile === file || isDevelopment || !isHeldToRules(from)) continue;
    const [source, target] = [file.split("/"), toFile.split("/")];
    const depth = source.findIndex((name, index) => name !== target[index]) + 1;
    entries.addEdge(source.slice(0, depth).join("/"), target.slice(0, depth).join("/"));
  }
  return strongComponents(entries)
    .filter((members) => members.length > 1)
    .map((members) => members.toSorted().join(", "));
}

/** Imports that a package does not declare, and declarations that it does not import. */
export function wrongDeclarations(folder: string, manifest: Manifest, imports: readonly Import[]): string[] {
  const outside = imports.filter(({ from, to }) => from === folder && to !== folder && !to.startsWith("node:"));
  const forUse = Object.keys(manifest.dependencies ?? {}).map(folderOrName);
  const forDevelopment = Object.keys(manifest.devDependencies ?? {}).map(folderOrName);
  const undeclared = outside.filter(
    ({ to, isDevelopment }) => !forUse.includes(to) && !(isDevelopment && forDevelopment.includes(to)),
  );
  // A development dependency may be a tool or a package of types, so knip judges those.
  const unused = forUse.filter((name) => !outside.some(({ to }) => to === name));
  return [...undeclared.map(inWords), ...unused.map((name) => `${folder} does not import ${name}`)];
}
