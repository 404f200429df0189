import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { compileModule } from "../../runner/bin/compile.cjs";

const STATED_RESULT = /^(\s*)(\S.*);\s*\/\/ => (.+)$/gm;

/**
 * Runs each `ts` block of the README of the package that a test file is in, as a module of its own.
 * A line of the form `expression; // => value` is an assertion.
 */
export function readmeExamples(testUrl: string): void {
  const packageFolder = join(dirname(fileURLToPath(testUrl)), "..");
  const root = join(packageFolder, "..", "..");
  const scratch = join(root, "node_modules", ".cache", "readme", basename(packageFolder));
  const readme = readFileSync(join(packageFolder, "README.md"), "utf8");
  const blocks = [...readme.matchAll(/^```ts\n([\s\S]*?)^```/gm)];

  test("the README's examples state results", () => {
    expect(blocks.some(([, code]) => code.match(STATED_RESULT))).toBe(true);
  });

  for (const { 1: code, index } of blocks) {
    const line = readme.slice(0, index).split("\n").length;
    test(`the README's example at line ${line} gives its stated results`, async () => {
      const source = join(scratch, `line-${line}.ts`);
      const checked = code.replace(STATED_RESULT, "$1assertStated($2, $3);");
      mkdirSync(scratch, { recursive: true });
      writeFileSync(source, `import { deepStrictEqual as assertStated } from "node:assert";\n${checked}`);
      const module = await compileModule(root, source);
      expect(() => execFileSync(process.execPath, [module], { stdio: "pipe" })).not.toThrow();
    });
  }
}
