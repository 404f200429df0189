import { describe, expect, test } from "vitest";
import { LISTED_PUZZLES, manifestOf, PACKAGES } from "../checkout.ts";
import { allImports, importsIn } from "./imports.ts";
import { circles, forbiddenArrows, impureImports, relativeImportsThatLeave, wrongDeclarations } from "./rules.ts";

const imports = allImports();
const SEARCH = "packages/search/src/added.ts";
const RICOCHET = "puzzles/ricochet-robots/src/added.ts";

test.each([
  'import { a } from "x";',
  "import type { A } from 'x';",
  'import "x";',
  'export * from "x";',
  'export { a } from "x";',
  "const a = () => import(`x`);",
  'const a = require("x");',
  'type A = import("x").A;',
])("the import in %s is found, and none in a comment or a string", (line) => {
  const text = `// import "y";\nconst b = 'import { c } from "z"';\n${line}`;
  expect(importsIn(SEARCH, text).map(({ to }) => to)).toEqual(["x"]);
});

describe("no relative import leaves its package", () => {
  test("in this checkout", () => expect(relativeImportsThatLeave(imports)).toEqual([]));

  test("one that does is found", () => {
    expect(relativeImportsThatLeave(importsIn(SEARCH, 'import "../../grid/src/grid.ts";'))).toHaveLength(1);
  });
});

describe("imports between packages run one way", () => {
  test("in this checkout", () => expect(forbiddenArrows(imports)).toEqual([]));

  test.each([
    [SEARCH, "../../runner/src/cli.ts"],
    [SEARCH, "@switchback/graph"],
    [RICOCHET, "../../day23-long-walk/src/parse.ts"],
    [RICOCHET, "@switchback/day23-long-walk"],
    [RICOCHET, "@switchback/runner"],
    ["packages/runner/src/added.ts", "@switchback/ricochet-robots"],
    ["packages/pictures/src/added.ts", "@switchback/runner"],
    ["puzzles/a-users-own/src/puzzle.ts", "@switchback/runner"],
  ])("%s may not import %s", (file, specifier) => {
    expect(forbiddenArrows(importsIn(file, `import "${specifier}";`))).toEqual([`${file} imports ${specifier}`]);
  });
});

describe("libraries and solvers touch no file, clock, network or terminal", () => {
  test("in this checkout", () => expect(impureImports(imports)).toEqual([]));

  test.each([
    [RICOCHET, "node:fs"],
    [RICOCHET, "fs/promises"],
    [SEARCH, "node:perf_hooks"],
  ])("%s may not import %s", (file, specifier) => {
    expect(impureImports(importsIn(file, `import "${specifier}";`))).toHaveLength(1);
  });
});

describe("imports run downwards between the files and the folders of a package", () => {
  const among = (files) =>
    circles(Object.entries(files).flatMap(([file, to]) => importsIn(`packages/grid/${file}`, `import "${to}";`)));

  test("in this checkout", () => expect(circles(imports)).toEqual([]));

  test("a circle of files is found", () => {
    expect(among({ "a.ts": "./b.ts", "b.ts": "./c.ts", "c.ts": "./a.ts" })).toHaveLength(1);
  });

  test("a circle of folders is found, though its files form none", () => {
    expect(among({ "high/a.ts": "../low/b.ts", "low/c.ts": "../high/d.ts" })).toEqual([
      "packages/grid/high, packages/grid/low",
    ]);
  });
});

describe("a package declares what it imports", () => {
  test.each([...PACKAGES, ...LISTED_PUZZLES])("%s", (folder) => {
    expect(wrongDeclarations(folder, manifestOf(folder), imports)).toEqual([]);
  });

  test("a missing, a misplaced and a needless declaration are found", () => {
    const manifest = { dependencies: { needless: "1" }, devDependencies: { misplaced: "1" } };
    expect(
      wrongDeclarations("packages/search", manifest, importsIn(SEARCH, 'import "missing"; import "misplaced";')),
    ).toEqual([`${SEARCH} imports missing`, `${SEARCH} imports misplaced`, "packages/search does not import needless"]);
  });
});
