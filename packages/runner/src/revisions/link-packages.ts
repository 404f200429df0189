// The node_modules folders of a revision's copy. Packages from npm are today's, since installing a revision's own would
// need the network. A package whose source is in the repository, such as a member of an npm workspace, is the user's
// code, so it comes from the copy.
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathWithin } from "../files/paths.ts";
import { manifestIn } from "../workspace/settings.ts";

type Dependencies = Partial<Record<"dependencies" | "devDependencies", Record<string, string>>>;

/** `today` is the real path of the repository's top folder, and `copy` holds the revision of it. */
export function linkPackages(today: string, copy: string): void {
  // The folder above is included because the repository may be a member of a larger workspace, whose packages are
  // installed there.
  for (const folder of ["..", ...foldersIn(copy, ".")]) {
    const [installed, mirror] = [today, copy].map((top) => join(top, folder, "node_modules"));
    if (!existsSync(installed) || existsSync(mirror)) continue;
    for (const name of packagesIn(installed)) {
      const source = sourceOf(join(today, folder), name);
      const own = pathWithin(today, source);
      const link = join(mirror, name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(own !== undefined && !own.includes("node_modules") ? join(copy, own) : source, link, "junction");
    }
  }
}

function foldersIn(top: string, folder: string): string[] {
  const children = readdirSync(join(top, folder), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...children.flatMap(({ name }) => foldersIn(top, join(folder, name)))];
}

function packagesIn(installed: string): string[] {
  const isFolder = (name: string): boolean => isFolderAt(join(installed, name));
  return readdirSync(installed)
    .filter((name) => !name.startsWith(".") && isFolder(name))
    .flatMap((name) =>
      name.startsWith("@") ? readdirSync(join(installed, name)).map((each) => `${name}/${each}`) : name,
    )
    .filter(isFolder);
}

/** Where a package really is. Some package managers install a `file:` dependency as a copy, which hides its source. */
function sourceOf(folder: string, name: string): string {
  const { dependencies, devDependencies } = manifestIn(folder) as Dependencies;
  const version = dependencies?.[name] ?? devDependencies?.[name];
  const local = version?.startsWith("file:") ? resolve(folder, version.slice("file:".length)) : undefined;
  return realpathSync(local && isFolderAt(local) ? local : join(folder, "node_modules", name));
}

function isFolderAt(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
