// Every import in the workspace, resolved to the file or the package that it reaches.
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path/posix";
import { filesIn, manifestOf, PACKAGES, PUZZLES, read } from "../checkout.ts";
import { specifiersIn } from "../syntax.ts";

export interface Import {
  file: string;
  specifier: string;
  /** The folder of the importing file's package, such as `packages/grid`. */
  from: string;
  /** The folder of a workspace package, the name of an npm package, or `node:` and a built-in module's name. */
  to: string;
  /** The file that a relative import reaches. */
  toFile?: string;
  /** Whether it stands in a test, a fixture or a benchmark. */
  isDevelopment: boolean;
}

const WORKSPACE = [...PACKAGES, ...PUZZLES];
const FOLDERS_BY_NAME = new Map(WORKSPACE.map((folder) => [manifestOf(folder).name, folder]));

export function allImports(): Import[] {
  return WORKSPACE.flatMap((folder) => ["src", "bin", "bench"].flatMap((part) => filesIn(`${folder}/${part}`)))
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .flatMap((file) => importsIn(file, read(file)));
}

export function importsIn(file: string, text: string): Import[] {
  const isDevelopment = /\.(test|fixture)\.ts$|^[^/]+\/[^/]+\/bench\//.test(file);
  return specifiersIn(file, text).map((specifier) => ({
    file,
    specifier,
    from: packageOf(file),
    isDevelopment,
    ...resolve(file, specifier),
  }));
}

/** A workspace package's folder, and any other package's name. */
export function folderOrName(name: string): string {
  return FOLDERS_BY_NAME.get(name) ?? name;
}

export function isInWorkspace(target: string): boolean {
  return WORKSPACE.includes(target);
}

function resolve(file: string, specifier: string): Pick<Import, "to" | "toFile"> {
  if (specifier.startsWith(".")) {
    const toFile = join(dirname(file), specifier.replace(/\?.*/, ""));
    return { to: packageOf(toFile), toFile };
  }
  if (isBuiltin(specifier)) return { to: `node:${specifier.replace(/^node:|\/.*/g, "")}` };
  return { to: folderOrName(specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/")) };
}

function packageOf(file: string): string {
  return file.split("/", 2).join("/");
}
