// Turbo's cache key misses two things that can change a test's result: the version of Node, and the contents of a file
// behind a symbolic link, of which turbo hashes only the path. The fingerprint adds both to the key.
import { createHash } from "node:crypto";
import { lstatSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";

const WATCHED = ["lib", "packages"];

/** A hash of the version of Node, and of each file that a link in lib/ or packages/ leads to. */
export function fingerprint(root: string): string {
  const hash = createHash("sha256").update([process.version, process.platform, process.arch].join());
  const followed = new Set<string>();

  function visit(path: string, isLinked: boolean): void {
    try {
      const stats = lstatSync(path);
      if (stats.isSymbolicLink()) follow(realpathSync(path));
      else if (stats.isDirectory()) {
        const names = readdirSync(path).filter((name) => name !== "node_modules" && !name.startsWith("."));
        for (const name of names.sort()) visit(join(path, name), isLinked);
      } else if (isLinked) hash.update(`${path} ${stats.size} ${stats.ctimeMs}\n`);
    } catch {
      // What cannot be read, such as the target of a broken link, counts as absent.
    }
  }

  function follow(target: string): void {
    if (followed.has(target)) return;
    followed.add(target);
    visit(target, true);
  }

  for (const name of WATCHED) visit(join(root, name), false);
  return hash.digest("hex");
}
