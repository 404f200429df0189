import { expect, test } from "vitest";
import { parse } from "yaml";
import { LISTED_PUZZLES, manifestOf, PACKAGES, read } from "./checkout.ts";

const { catalog } = parse(read("pnpm-workspace.yaml"));
const versionsIn = ({ dependencies, devDependencies }) => Object.entries({ ...dependencies, ...devDependencies });
const ownVersions = (manifest) =>
  versionsIn(manifest).filter(([, version]) => !/^(catalog:|workspace:\*)$/.test(version));
const unlikeCatalog = (manifest) =>
  versionsIn(manifest).filter(([name, version]) => (catalog[name] ?? version) !== version);

test.each([...PACKAGES, ...LISTED_PUZZLES])("%s takes its versions from the catalog", (folder) => {
  expect(ownVersions(manifestOf(folder))).toEqual([]);
});

test("the root, which npm reads, repeats the catalog's versions", () => {
  expect(unlikeCatalog(manifestOf("."))).toEqual([]);
});

test("a version of a package's own is found", () => {
  const manifest = { devDependencies: { vitest: "1.0.0" } };
  expect(ownVersions(manifest)).toHaveLength(1);
  expect(unlikeCatalog(manifest)).toHaveLength(1);
});

test("the lockfile names no registry", () => {
  expect(read("pnpm-lock.yaml")).not.toMatch(/tarball: /);
});
