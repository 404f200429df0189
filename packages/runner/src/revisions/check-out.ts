// Writes a git revision's files to a temporary folder. Git is given an index of its own there, so the user's working
// tree, index and stash are never written. The whole repository is copied, with its submodules, since a puzzle may
// import code from anywhere in it.
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { temporaryFolder } from "../at-exit.ts";
import { causeOf, Failure } from "../failure.ts";
import { compileCopy } from "../workspace/compile.ts";
import type { Home } from "../workspace/home.ts";
import { git } from "./git.ts";
import { linkPackages } from "./link-packages.ts";

export interface Revision {
  /** The revision as the user typed it, such as `HEAD`. */
  name: string;
  /**
   * Compiles the revision's version of one of today's files, with its imports, and returns the module's path. It
   * returns `undefined` if the revision lacks that file. `what` names the code in an error message.
   */
  compile(source: string, what: string): Promise<string | undefined>;
}

export interface Commit {
  name: string;
  hash: string;
  gitFolder: string;
  /** The real path of the repository's top folder, which may be above the root. */
  top: string;
}

/** These settings are turned off, because they would make a checkout leave files out or write into the repository. */
const SETTINGS_OFF = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((name) => [
  "-c",
  `${name}=false`,
]);
/** A submodule's line in `git ls-files --stage -z`, with its commit and its path. */
const SUBMODULE = /(?:^|\0)160000 (\w+) \d\t([^\0]+)/g;

/** Asks git which commit a name means. A failure's message is a clause, which the caller puts into its own sentence. */
export function findCommit(home: Home, name: string): Commit {
  const ask = (...args: string[]): string => git(home.root, ["rev-parse", ...args]);
  const [gitFolder, top] = explaining(`git cannot open a repository at ${home.root}`, () => [
    ask("--absolute-git-dir"),
    realpathSync(ask("--show-toplevel")),
  ]);
  const hash = explaining("git knows no such revision", () => ask("--verify", "--end-of-options", `${name}^{commit}`));
  return { name, hash, gitFolder, top };
}

export function checkOutRevision(home: Home, { name, hash, gitFolder, top }: Commit): Revision {
  const flag = `--against ${name}`;
  explaining(`${flag}: that revision lacks this folder`, () => git(home.root, ["rev-parse", "--verify", `${hash}:./`]));
  const copy = join(realpathSync(temporaryFolder()), "tree");
  const gaps = explaining(`${flag}: git cannot write out that revision`, () => writeOut(hash, gitFolder, top, copy));
  linkPackages(top, copy);
  const root = join(copy, relative(top, realpathSync(home.root)));

  async function compile(source: string, what: string): Promise<string | undefined> {
    const earlier = join(root, relative(home.root, source));
    if (!existsSync(earlier)) return undefined;
    return compileCopy(home, { repository: copy, root }, earlier).catch((error) => {
      const causes = [causeOf(error), "A revision has only the files that git tracks.", ...gaps];
      throw new Failure([`${flag}: cannot build ${what} as it was then.`, ...causes].join("\n"));
    });
  }
  return { name, compile };
}

function explaining<Value>(trouble: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw new Failure(`${trouble}.\n${causeOf(error)}`);
  }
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
