import { isAbsolute, relative, resolve, sep } from "node:path";

/** The folder that the user typed the command in. A package manager runs a script in its package's folder instead. */
export function userFolder(): string {
  const { INIT_CWD, npm_lifecycle_event: name, npm_lifecycle_script: script = "" } = process.env;
  const isOurScript = script.includes("switchback.cjs") || script.startsWith(`switchback ${name}`);
  return INIT_CWD && isOurScript ? INIT_CWD : process.cwd();
}

export function userPath(path: string): string {
  return resolve(userFolder(), path);
}

/** The path from a folder to something inside it, with forward slashes; `undefined` if it is not inside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = relative(folder, path).split(sep);
  return steps[0] === ".." || isAbsolute(steps.join(sep)) ? undefined : steps.join("/");
}

export function displayPath(path: string): string {
  return pathWithin(userFolder(), path) || path;
}
