// Checks on the checkout as a whole. Turbo never caches them, as some depend on git's index.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" });
const foldersIn = (parent) =>
  readdirSync(join(root, parent)).filter((name) => existsSync(join(root, parent, name, "package.json")));

describe.runIf(existsSync(join(root, ".git")))("personal inputs", () => {
  test("are ignored", () => {
    expect(git("check-ignore", "--no-index", "inputs/any-puzzle/private/input.txt")).toContain("input.txt");
  });

  test("are not tracked (if one is: git rm --cached it, and keep it out of pushed history)", () => {
    expect(
      git("ls-files", "inputs")
        .split("\n")
        .filter((path) => path.includes("/private/")),
    ).toEqual([]);
  });
});

describe("dependencies point one way", () => {
  const LIBRARIES = ["puzzle", "grid", "graph", "search", "bitset"];
  const ALLOWED = {
    bitset: [],
    grid: [],
    puzzle: [],
    search: ["bitset"],
    graph: ["search", "bitset"],
    pictures: ["puzzle"],
    runner: ["puzzle", "pictures", "pictures/markup", "site"],
    testing: ["puzzle", "runner"],
  };

  function importsOf(folder) {
    const files = readdirSync(join(root, folder, "src"), { recursive: true }).filter((file) =>
      /(?<!\.test|\.fixture)\.ts$/.test(file),
    );
    return files.flatMap((file) =>
      [...read(join(folder, "src", file)).matchAll(/(?:from|import\() ?"([^"]+)"/g)].map(([, name]) => name),
    );
  }
  const packagesAmong = (imports) => [
    ...new Set(imports.flatMap((name) => /^@switchback\/(.+)/.exec(name)?.[1] ?? [])),
  ];

  test.each(Object.entries(ALLOWED))("%s imports only %j", (name, allowed) => {
    const imports = importsOf(`packages/${name}`);
    expect(allowed).toEqual(expect.arrayContaining(packagesAmong(imports)));
    if (LIBRARIES.includes(name))
      expect(imports.filter((each) => each.startsWith("node:") && each !== "node:buffer")).toEqual([]);
  });

  test.each(foldersIn("puzzles"))("%s imports no other puzzle, and not the runner", (name) => {
    const imports = importsOf(`puzzles/${name}`);
    expect(packagesAmong(imports).filter((each) => [...foldersIn("puzzles"), "runner"].includes(each))).toEqual([]);
  });
});

test("every link between the pages leads somewhere", () => {
  const readmes = ["packages", "puzzles"].flatMap((parent) =>
    foldersIn(parent).map((name) => join(parent, name, "README.md")),
  );
  const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => join("docs", name)), ...readmes];
  const broken = pages
    .filter((page) => page.endsWith(".md") && existsSync(join(root, page)))
    .flatMap((page) =>
      [
        ...read(page)
          .replace(/```[\s\S]*?```|`[^`]*`/g, "")
          .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
      ].map(([, target]) => join(dirname(page), target)),
    )
    .filter((target) => !existsSync(join(root, target)));
  expect(broken).toEqual([]);
});

test("the lockfile names no registry", () => {
  expect(read("pnpm-lock.yaml")).not.toMatch(/tarball: /);
});

test("the page of limits gives each limit that the code sets", async () => {
  const page = read("docs/limits.md");
  const sources = [...page.matchAll(/\]\(\.\.\/(\S+limits\.ts)\)/g)].map(([, path]) => path);
  expect(sources.length).toBeGreaterThan(0);
  for (const source of sources) {
    for (const [name, value] of Object.entries(await import(join(root, source)))) {
      if (/^(MAX|DEFAULT)_/.test(name))
        expect(page, `${name} in ${source}`).toContain(` ${value.toLocaleString("en")}`);
    }
  }
});
