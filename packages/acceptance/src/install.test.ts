// These fetch packages and take a while, so they run in CI, or with SWITCHBACK_INSTALLS=1.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { repository, SHIPPED, sandbox, start, temporaryFolder } from "./sandbox.fixture.ts";

const PROGRAM = `import { BitSet } from "switchback/bitset";
import * as graph from "switchback/graph";
import { parseGrid } from "switchback/grid";
import { breadthFirst } from "switchback/search";

const found = breadthFirst({ start: 1, moves: (n, go) => { go(n + 1); go(n * 2); } }).find((n) => n === 100);
// @ts-expect-error: the types are real ones.
const wrong = () => parseGrid(5);
console.log(found?.cost, parseGrid("ab").width, typeof BitSet, typeof graph.toDot, typeof wrong);
`;

describe.runIf(process.env.SWITCHBACK_INSTALLS)("installed with npm", () => {
  const box = sandbox({ puzzles: SHIPPED, linked: false });
  const projects = { tarball: temporaryFolder(), git: temporaryFolder() };
  const sources = {
    async git() {
      box.git("init");
      box.git("add", ".");
      box.git("commit", "--message", "Release");
      return `git+${pathToFileURL(box.root)}`;
    },
    async tarball() {
      box.write("inputs/day23-long-walk/private/input.txt", "personal");
      await box.pnpm("install --no-frozen-lockfile --prefer-offline");
      expect((await box.pnpm("pack")).status).toBe(0);
      return box.path(readdirSync(box.root).find((name) => name.endsWith(".tgz")));
    },
  };

  test.each(["git", "tarball"])("from a %s", { timeout: 600_000 }, async (kind) => {
    const cwd = projects[kind];
    const run = async (program, ...args) => {
      const result = await start(program, args, { cwd }).ended;
      expect(result.status, `${args.join(" ")}\n${result.all}`).toBe(0);
      return result;
    };
    writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
    await run("npm", "install", "--no-audit", "--no-fund", await sources[kind]());
    expect(readdirSync(join(cwd, "node_modules")).filter((name) => /typescript|tsx|esbuild/.test(name))).toEqual([]);
    expect(readdirSync(join(cwd, "node_modules", "switchback"), { recursive: true }).join()).not.toContain("private");

    const command = join(cwd, "node_modules", ".bin", "switchback");
    for (const puzzle of SHIPPED) {
      const { records } = await run(command, "solve", puzzle, "--threads", "2", "--json", "--out", `${puzzle}.html`);
      expect(records[0].parts.at(-1).verdict).toBe("right");
      const bench = await run(command, "bench", puzzle, "example", "--budget", "0.1", "--json", "--out", "bench.csv");
      expect(bench.records.at(-1).medianMs).toBeGreaterThan(0);
    }
    await run(command, "solve", "day23", "example", "--part", "1", "--graph", "--out", "graph.svg");
    expect(readdirSync(cwd)).toEqual(expect.arrayContaining(["graph.svg", "ricochet-robots.html", "bench.csv"]));
    expect(await start(command, ["new", "x"], { cwd }).ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("workspace"),
    });

    for (const file of ["program.ts", "program.js"]) writeFileSync(join(cwd, file), PROGRAM);
    expect((await run(process.execPath, "program.js")).stdout).toBe("8 2 function function function\n");
    const compiler = join(repository, "node_modules", "typescript", "bin", "tsc");
    await run(process.execPath, compiler, "--strict", "--noEmit", "--module", "nodenext", "program.ts");
  });
});
