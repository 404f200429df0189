// A picture of a personal input shows that input, which the site asks its users not to publish. The rule that hides it
// from git names that one file, so pictures of other inputs can still be committed.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Failure } from "../failure.ts";
import { checkOutput, writing } from "../files/gate.ts";
import { destinationOf } from "../files/identity.ts";
import { displayPath, pathWithin } from "../files/paths.ts";
import type { Home } from "../workspace/home.ts";

/** Makes git ignore a file that is about to be written. Throws a `Failure` if git would commit it all the same. */
export function keepOutOfGit(home: Home, path: string): void {
  checkOutput(path);
  if (existsSync(path) && !statSync(path).isFile()) return;
  const destination = destinationOf(path);
  const [folder, name] = [dirname(destination), basename(destination)];
  // Git runs in the file's folder, so that has to exist.
  writing(destination, () => undefined);
  const git = (...args: string[]): string | undefined => {
    const { status, stdout } = spawnSync("git", args, { cwd: folder, encoding: "utf8" });
    return status === 0 ? stdout.replace(/\n$/, "") : undefined;
  };
  const isIgnored = (): boolean => git("check-ignore", "--", `./${name}`) !== undefined;

  const excludeFile = git("rev-parse", "--git-path", "info/exclude");
  if (excludeFile === undefined) {
    // The user may run `git init` later.
    const inRoot = home.kind === "bare" ? undefined : pathWithin(destinationOf(home.root), destination);
    if (inRoot && !inRoot.startsWith(".switchback/")) addRule(join(home.root, ".gitignore"), inRoot);
    return;
  }
  if (isIgnored()) return;
  const isTracked = Boolean(git("ls-files", "--", `:(literal)${name}`));
  if (!isTracked) addRule(resolve(folder, excludeFile), `${git("rev-parse", "--show-prefix")}${name}`);
  if (isIgnored()) return;
  throw new Failure(
    `Cannot write ${displayPath(path)}: it would show your personal input, and git would commit it. Choose another name.`,
  );
}

function addRule(rulesFile: string, path: string): void {
  const rule = `/${path.replace(/[\\*?[\] ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
  const rules = existsSync(rulesFile) ? readFileSync(rulesFile, "utf8") : "";
  if (rules.split(/\r?\n/).includes(rule)) return;
  writing(rulesFile, () => appendFileSync(rulesFile, `${/[^\n]$/.test(rules) ? "\n" : ""}${rule}\n`));
}
