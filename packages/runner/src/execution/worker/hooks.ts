// Node's module hooks for debugging.ts. They follow the bundler's imports, and strip the types of one file at a time.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Loader } from "esbuild";
import type { Debugging } from "../protocol.ts";

type Next = (name: string, context: object) => unknown;

const LOADERS: Record<string, Loader> = { ".ts": "ts", ".mts": "ts", ".json": "json", ".css": "text", ".html": "text" };

let esbuild: typeof import("esbuild");
let imports: Debugging["imports"];

export function initialize(debugging: Debugging): void {
  esbuild = createRequire(join(debugging.root, "package.json"))("esbuild");
  imports = debugging.imports;
}

const pathOf = (url = ""): string => (url.startsWith("file:") ? fileURLToPath(url) : "");

export function resolve(specifier: string, context: { parentURL?: string }, next: Next): unknown {
  const path = imports[pathOf(context.parentURL)]?.[specifier];
  // The query that marks a later solve's modules is handed down, so that all the files of that solve are run again.
  return next(path ? pathToFileURL(path).href + new URL(context.parentURL ?? "").search : specifier, context);
}

export function load(url: string, context: { conditions?: Iterable<string> }, next: Next): unknown {
  const loader = LOADERS[extname(pathOf(url))];
  // On newer Nodes a `require` comes here too, and needs no help.
  if (!loader || [...(context.conditions ?? [])].includes("require")) return next(url, context);
  const { code } = esbuild.transformSync(readFileSync(new URL(url)), {
    loader,
    // With a format, esbuild would rename variables that shadow others.
    format: loader === "ts" ? undefined : "esm",
    target: "node20",
    sourcefile: pathToFileURL(pathOf(url)).href,
    sourcemap: "inline",
  });
  return { format: "module", source: code, shortCircuit: true };
}
