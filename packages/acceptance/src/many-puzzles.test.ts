// Testing and linting a workspace that holds a year of the user's own puzzles.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository, sandbox, start } from "./sandbox.fixture.ts";

const runTool = (box, path, args, env) =>
  start(process.execPath, [join(repository, "node_modules", path), ...args], { cwd: box.root, env }).ended;

test("pasting an input expires no package's cached pass, but tracking it or editing a doc reruns the checks", async () => {
  const box = sandbox({ puzzles: ["day23-long-walk"], ownPackages: true });
  for (const name of ["acceptance", "repository"]) {
    for (const file of [`packages/${name}/package.json`, `packages/${name}/turbo.json`]) {
      box.write(file, readFileSync(join(repository, file)));
    }
  }
  box.git("init");
  box.git("add", ".");

  // A puzzle's own pass expires through the log of its reads, which workspace.test.ts covers.
  let previous = [];
  async function packagesToRerun() {
    const { stdout } = await runTool(box, "turbo/bin/turbo", ["run", "test", "--dry=json"], {
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    });
    const tests = JSON.parse(stdout).tasks.filter(({ task }) => task === "test");
    const stale = tests.filter((each) => !each.resolvedTaskDefinition.cache || !previous.includes(each.hash));
    previous = tests.map(({ hash }) => hash);
    return stale.map(({ directory }) => directory);
  }

  expect(await packagesToRerun()).toEqual(expect.arrayContaining(["packages/acceptance", "packages/repository"]));
  box.write("inputs/day23-long-walk/private/input.txt", "pasted");
  expect(await packagesToRerun()).toEqual([]);
  box.git("add", "--force", "inputs");
  expect(await packagesToRerun()).toEqual(["packages/repository"]);
  box.write("docs/new.md", "[broken](link)");
  expect(await packagesToRerun()).toEqual(["packages/repository"]);
});

test("a first attempt's style passes the linter in a user's puzzle and in lib/, and nowhere else", async () => {
  const box = sandbox({ ownPackages: true });
  const firstAttempt = `import { lines } from "@switchback/puzzle";

export function solve(rows: any, unused: number) {
  const seen = new Map<string, number>();
  let last;
  let total = parseInt(rows[0]);
  rows.forEach((row: string) => seen.set(row + "!", (total += 1)));
  if (total == 3) last = seen.get("a")!;
  return last;
}
`;
  const own = ["lib/attempt.ts", "puzzles/day01-mine/src/attempt.ts"];
  const strict = ["packages/math/src/attempt.ts", "puzzles/day23-long-walk/src/attempt.ts"];
  const mistaken = "puzzles/day01-mine/src/mistake.ts";
  for (const file of [...own, ...strict]) box.write(file, firstAttempt);
  box.write(mistaken, "export const steps = { up: 1, up: 2 };\n");

  const lint = ["lint", "--reporter=github", "--max-diagnostics=none", ...own, ...strict, mistaken];
  const { stdout } = await runTool(box, "@biomejs/biome/bin/biome", lint);
  expect([...own, ...strict, mistaken].filter((file) => stdout.includes(file))).toEqual([...strict, mistaken]);
});
