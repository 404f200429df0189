// Node's module hooks for debugging.ts. They find imports as the bundler does, and strip the types of one file at a time.
import { readFileSync } from "node:fs";
import { createRequire, type InitializeHook, type LoadHook, type ResolveHook } from "node:module";
import { dirname, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { BuildOptions, Loader } from "esbuild";
import { commonOptions } from "../../../bin/bundles.cjs";
import type { Places } from "../protocol.ts";

let esbuild: typeof import("esbuild");
let options: BuildOptions;

export const initialize: InitializeHook<Places> = (places) => {
  esbuild = createRequire(join(places.root, "package.json"))("esbuild");
  options = commonOptions(places);
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  const isOurs = /^(\.|@switchback\/)/.test(specifier) && context.parentURL?.endsWith(".ts");
  if (!isOurs) return next(specifier, context);
  let path = specifier;
  const resolveDir = dirname(fileURLToPath(context.parentURL ?? ""));
  await esbuild.build({
    ...options,
    write: false,
    plugins: [
      {
        name: "resolve",
        setup: (build) =>
          build.onStart(async () => {
            ({ path } = await build.resolve(specifier, { kind: "import-statement", resolveDir }));
          }),
      },
    ],
  });
  return { url: pathToFileURL(path).href, shortCircuit: true };
};

export const load: LoadHook = async (url, context, next) => {
  const loaders: Record<string, Loader> = { ...options.loader, ".ts": "ts", ".json": "json" };
  const loader = url.startsWith("file:") && loaders[extname(url)];
  if (!loader) return next(url, context);
  const { code } = await esbuild.transform(readFileSync(new URL(url)), {
    loader,
    // With a format, esbuild would rename variables that shadow others.
    format: loader === "ts" ? undefined : "esm",
    target: options.target,
    sourcefile: url,
    sourcemap: "inline",
  });
  return { format: "module", source: code, shortCircuit: true };
};
