// A git revision's files in a temporary folder, for `bench --against`. Git is given an index of its own there, so the
// user's working tree, index and stash are never written.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { temporaryFolder } from "../at-exit.ts";
import { Failure } from "../failure.ts";
import { compileCopy } from "../workspace/compile.ts";
import type { Home } from "../workspace/home.ts";

/** Compiles a revision's version of one of today's files, with its imports. There is none if it lacks the file. */
export type Revision = (source: string) => Promise<string | undefined>;

/** Settings under which a checkout would leave files out, or write into the repository. */
const SETTINGS_OFF = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((name) => [
  "-c",
  `${name}=false`,
]);

export function checkOutRevision(home: Home, name: string): Revision {
  function git(trouble: string, args: string[], env?: NodeJS.ProcessEnv): string {
    try {
      const options = { cwd: home.root, env: { ...process.env, ...env }, stdio: "pipe" } as const;
      return String(execFileSync("git", args, options)).trim();
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code === "ENOENT" ? "git is not installed" : trouble;
      throw new Failure(`--against ${name}: no baseline was saved under that name, and ${cause}.`);
    }
  }

  const gitFolder = git(`${home.root} is not in a git repository`, ["rev-parse", "--absolute-git-dir"]);
  const commit = git("git knows no such revision", ["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`]);
  const tree = git("that revision lacks this folder", ["rev-parse", "--verify", `${commit}:./`]);

  const temporary = temporaryFolder();
  const root = join(temporary, "tree");
  mkdirSync(root);
  const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(temporary, "index") };
  git("git cannot read that revision", [...SETTINGS_OFF, "-C", root, "read-tree", tree], env);
  git("git cannot write out that revision", [...SETTINGS_OFF, "-C", root, "checkout-index", "--all"], env);
  linkInstalledPackages(home.root, root);

  return async (source) => {
    const copy = join(root, relative(home.root, source));
    return existsSync(copy) ? compileCopy(home, root, copy) : undefined;
  };
}

/** Packages from npm are today's, since installing a revision's own would need the network. */
function linkInstalledPackages(today: string, copy: string): void {
  const members = ["packages", "puzzles"].flatMap((parent) =>
    existsSync(join(copy, parent)) ? readdirSync(join(copy, parent)).map((name) => join(parent, name)) : [],
  );
  // The first is linked above the copy, where it serves a root that is a member of a larger workspace.
  for (const folder of ["..", ".", ...members]) {
    const [target, link] = [today, copy].map((root) => join(root, folder, "node_modules"));
    if (existsSync(target) && !existsSync(link)) symlinkSync(target, link, "junction");
  }
}
