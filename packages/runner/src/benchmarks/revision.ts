// A git revision's files in a temporary folder, for `bench --against`. Git is given an index of its own there, so the
// user's working tree, index and stash are never written. The whole repository is copied, with its submodules, since a
// puzzle may import code from anywhere in it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { temporaryFolder } from "../at-exit.ts";
import { causeOf, Failure } from "../failure.ts";
import { compileCopy } from "../workspace/compile.ts";
import type { Home } from "../workspace/home.ts";
import { linkPackages } from "./revision-packages.ts";

/** Compiles a revision's version of one of today's files, with its imports. There is none if it lacks the file. */
export type Revision = (source: string) => Promise<string | undefined>;

/** Settings under which a checkout would leave files out, or write into the repository. */
const SETTINGS_OFF = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((name) => [
  "-c",
  `${name}=false`,
]);
/** A submodule's line in `git ls-files --stage -z`, with its commit and its path. */
const SUBMODULE = /(?:^|\0)160000 (\w+) \d\t([^\0]+)/g;

export function checkOutRevision(home: Home, name: string): Revision {
  function explaining<Value>(trouble: string, step: () => Value): Value {
    try {
      return step();
    } catch (error) {
      throw new Failure(`--against ${name}: ${trouble}.\n${causeOf(error)}`);
    }
  }

  const ask = (...args: string[]): string => git(home.root, ["rev-parse", ...args]);
  const noBaseline = "no baseline was saved under that name, and";
  const [gitFolder, top] = explaining(`${noBaseline} git cannot open a repository at ${home.root}`, () => [
    ask("--absolute-git-dir"),
    realpathSync(ask("--show-toplevel")),
  ]);
  const commit = explaining(`${noBaseline} git knows no such revision`, () =>
    ask("--verify", "--end-of-options", `${name}^{commit}`),
  );
  explaining("that revision lacks this folder", () => ask("--verify", `${commit}:./`));

  const copy = join(realpathSync(temporaryFolder()), "tree");
  const gaps = explaining("git cannot write out that revision", () => writeOut(commit, gitFolder, top, copy));
  linkPackages(top, copy);
  const root = join(copy, relative(top, realpathSync(home.root)));

  return async (source) => {
    const earlier = join(root, relative(home.root, source));
    if (!existsSync(earlier)) return undefined;
    return compileCopy(home, { repository: copy, root }, earlier).catch((error) => {
      throw new Failure([causeOf(error), "A revision has only the files that git tracks.", ...gaps].join("\n"));
    });
  };
}

/**
 * Writes a commit of the repository at `today` into `copy`. Returns a message for each submodule that had to be left
 * out, which matters only if a puzzle imports from it.
 */
function writeOut(commit: string, gitFolder: string, today: string, copy: string): string[] {
  mkdirSync(copy, { recursive: true });
  const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: copy, GIT_INDEX_FILE: join(temporaryFolder(), "index") };
  const inCopy = (...args: string[]): string => git(copy, [...SETTINGS_OFF, ...args], env);
  inCopy("read-tree", commit);
  inCopy("checkout-index", "--all");
  return [...inCopy("ls-files", "--stage", "-z").matchAll(SUBMODULE)].flatMap(([, pinned, path]) => {
    const submodule = join(today, path);
    try {
      return writeOut(pinned, join(submodule, ".git"), submodule, join(copy, path));
    } catch (error) {
      return `The submodule ${submodule} is missing from it: ${causeOf(error)}`;
    }
  });
}

/** Returns what git printed, or throws an error with git's own reason. */
function git(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): string {
  try {
    const options = { cwd, env: { ...process.env, ...env }, stdio: "pipe", maxBuffer: Infinity } as const;
    return String(execFileSync("git", args, options)).trim();
  } catch (error) {
    const { code, stderr } = error as NodeJS.ErrnoException & { stderr?: Buffer };
    throw new Error(code === "ENOENT" ? "git is not installed." : String(stderr ?? "").trim() || causeOf(error));
  }
}
