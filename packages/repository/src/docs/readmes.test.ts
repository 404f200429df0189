// Runs each `ts` block of a library's README as a module of its own. `expression; // => value` is an assertion.
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { LIBRARIES, PACKAGES, read, root } from "../checkout.ts";

const STATED_RESULT = /^(\s*)(\S.*);\s*\/\/ => (.+)$/gm;

function run(example) {
  const checked = example.replace(STATED_RESULT, "$1assertStated($2, $3);");
  const { outputFiles } = buildSync({
    stdin: {
      contents: `import { deepStrictEqual as assertStated } from "node:assert";\n${checked}`,
      loader: "ts",
      resolveDir: root,
    },
    alias: Object.fromEntries(
      PACKAGES.map((folder) => [`@switchback/${basename(folder)}`, join(root, folder, "src/index.ts")]).concat([
        ["@switchback/puzzle/channel", join(root, "packages/puzzle/src/channel.ts")],
      ]),
    ),
    bundle: true,
    platform: "node",
    write: false,
  });
  new Function("require", "module", outputFiles[0].text)(createRequire(import.meta.url), {});
}

test("an example that states a wrong result fails", () => {
  expect(() => run("1 + 1; // => 3")).toThrow("2 !== 3");
});

describe.each(["README.md", ...LIBRARIES.map((name) => `packages/${name}/README.md`)])("%s", (page) => {
  const text = read(page);
  const blocks = [...text.matchAll(/^```ts\n([\s\S]*?)^```/gm)];

  test("its examples state results", () => {
    expect(blocks.some(([, code]) => code.match(STATED_RESULT))).toBe(true);
  });

  for (const { 1: code, index } of blocks) {
    test(`the example at line ${text.slice(0, index).split("\n").length} gives its stated results`, () => {
      expect(() => run(code)).not.toThrow();
    });
  }
});
