// The installed package's declarations, and the TypeScript project that a user's repository extends.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** `sources` has the file of each `@switchback/…` import, and `published` names those that users import. */
export function buildTypes(root: string, sources: Record<string, string>, published: readonly string[]): void {
  const dist = join(root, "dist");
  const packages = join(root, "packages");
  const types = join(dist, "types");
  const config = join(dist, "tsconfig.json");
  const { compilerOptions: base } = JSON.parse(readFileSync(join(root, "tsconfig.base.json"), "utf8"));

  // Nothing is checked, since an install from git has none of the packages' own development dependencies.
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, allowJs: true };
  const paths = Object.fromEntries(Object.entries(sources).map(([name, file]) => [name, [file]]));
  const compilerOptions = { ...base, ...emit, paths, rootDir: packages, outDir: types };
  writeFileSync(config, JSON.stringify({ compilerOptions, files: published.map((name) => sources[name]) }));
  const compiler = join(root, "node_modules", "typescript", "bin", "tsc");
  execFileSync(process.execPath, [compiler, "--project", config], { stdio: "inherit" });

  /** Returns the relative path from a folder to a package's declarations, which resolves under any compiler options. */
  function specifierOf(name: string, folder: string): string {
    const path = relative(folder, join(types, relative(packages, sources[name])));
    return `./${path.split(sep).join("/")}`.replace(/\.ts$/, ".js");
  }

  for (const file of readdirSync(types, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".d.ts")) continue;
    const path = join(types, file);
    const declarations = readFileSync(path, "utf8")
      .replace(/"(\.[^"]*)\.ts"/g, '"$1.js"')
      .replace(/"(@switchback\/[\w/]+)"/g, (_, name) => `"${specifierOf(name, dirname(path))}"`);
    writeFileSync(path, declarations);
  }
  const installedPaths = Object.fromEntries(published.map((name) => [name, [specifierOf(name, dist)]]));
  const files = ["./packages/pictures/src/script.d.ts"];
  // The user's tsconfig.json is at the root, or in puzzles/.
  const lib = ["lib", "../lib"].map((folder) => `\${configDir}/${folder}/*`);
  // Everything is bundled, so it does not matter whether the user's package.json says "type": "module".
  const forUsers = { ...base, module: "preserve", paths: { ...installedPaths, "#lib/*": lib } };
  writeFileSync(config, JSON.stringify({ compilerOptions: forUsers, files }));
}
