// These fetch packages and take a while, so they run in CI, or with SWITCHBACK_INSTALLS=1.
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ALL_SHIPPED, answersOf, emptyFolder, pnpm, repository, SHIPPED, sandbox, start } from "./sandbox.fixture.ts";

const PROGRAM = `import { BitSet } from "switchback-puzzles/bitset";
import * as graph from "switchback-puzzles/graph";
import { parseGrid } from "switchback-puzzles/grid";
import { gcd } from "switchback-puzzles/math";
import { breadthFirst } from "switchback-puzzles/search";

const found = breadthFirst({ start: 1, moves: (n, go) => { go(n + 1); go(n * 2); } }).find((n) => n === 100);
// @ts-expect-error: the types are real ones.
const wrong = () => parseGrid(5);
console.log(found?.cost, parseGrid("ab").width, gcd(6, 9), typeof BitSet, typeof graph.toDot, typeof wrong);
`;

const NAME = "day23-doubling";
const SOURCE = `puzzles/${NAME}/src/puzzle.ts`;
const INPUT = `inputs/${NAME}/private/input.txt`;
const PUZZLE = `import { gcd } from "@switchback/math";
import { definePuzzle, integers } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { sum } from "es-toolkit";

// @ts-expect-error: the types are real ones.
export const wrong = () => integers(5);

const steps = (goal: number) =>
  breadthFirst({ start: 1, moves: (n, go) => [n + 1, n * 2].forEach((next) => go(next)) }).find((n) => n === goal)?.cost;

export default definePuzzle({
  title: "Doubling",
  examples: [{ text: "2 2", part1: 2 }],
  parse: integers,
  part1: (numbers) => steps(sum(numbers)),
  part2: ([one, other]) => gcd(one, other),
});
`;

const passed = async (running) => {
  const result = await running;
  expect(result.status, result.all).toBe(0);
  return result;
};

/** A user's folder, outside the checkout. */
function project() {
  const files = emptyFolder();
  const begin = (line, { cwd = files.root, env } = {}) =>
    start(files.path("node_modules/.bin/switchback"), line.split(" "), { cwd, env });
  return {
    ...files,
    begin,
    run: (line, options) => begin(line, options).ended,
    succeeds: (line, options) => passed(begin(line, options).ended),
    npm: (...args) => passed(start("npm", args, { cwd: files.root }).ended),
    pnpm: (...args) => passed(pnpm(args, { cwd: files.root })),
  };
}

describe.runIf(process.env.SWITCHBACK_INSTALLS)("installed", { timeout: 600_000 }, () => {
  const box = sandbox({ puzzles: ALL_SHIPPED, linked: false });
  const sources = {};
  const [global, managed] = [emptyFolder(), emptyFolder()];
  const projects = { npm: { tarball: project(), git: project() }, pnpm: { tarball: project() } };

  beforeAll(async () => {
    box.write("inputs/day23-long-walk/private/input.txt", "personal");
    await passed(box.pnpm("install --no-frozen-lockfile --prefer-offline"));
    box.git("init");
    box.git("add", ".");
    box.git("commit", "--message", "Release");
    sources.git = `git+${pathToFileURL(box.root)}`;
    await passed(box.pnpm("pack"));
    sources.tarball = box.path(readdirSync(box.root).find((name) => name.endsWith(".tgz")));
  });

  // pnpm builds a git URL only against a registry that serves signatures, which a mirror may not.
  describe.each([
    ["npm", "tarball"],
    ["npm", "git"],
    ["pnpm", "tarball"],
  ])("with %s from a %s", (manager, kind) => {
    const own = projects[manager][kind];

    test("the command solves the shipped puzzles with no set-up, and the libraries work", async () => {
      await own.npm("init", "--yes");
      const options = manager === "npm" ? ["--no-audit", "--no-fund"] : [];
      await own[manager]("add", "--prefer-offline", ...options, sources[kind]);
      expect(readdirSync(own.path("node_modules")).filter((name) => /typescript|tsx|esbuild/.test(name))).toEqual([]);
      expect(readdirSync(own.path("node_modules/switchback-puzzles/dist"), { recursive: true }).join()).not.toContain(
        "private",
      );

      const { records } = await own.succeeds("solve all --examples --json");
      expect([...new Set(records.map(({ puzzle }) => puzzle))].sort()).toEqual(ALL_SHIPPED);
      expect(await own.run("new x")).toMatchObject({ status: 2, stderr: expect.stringContaining("switchback init") });

      for (const file of ["program.mts", "program.mjs"]) own.write(file, PROGRAM);
      const node = (...args) => passed(start(process.execPath, args, { cwd: own.root }).ended);
      expect((await node("program.mjs")).stdout).toBe("8 2 3 function function function\n");
      const compiler = join(repository, "node_modules", "typescript", "bin", "tsc");
      await node(compiler, "--strict", "--noEmit", "--module", "nodenext", "program.mts");
    });

    test("a new repository goes from init through solve, test and bench", async () => {
      await own.succeeds("init");
      await own.succeeds(`new ${NAME} --year 2023`);
      expect((await own[manager]("test")).stdout).toMatch(
        /example: it is not pasted yet[\s\S]*^0 passed, 0 failed, 1 sk/m,
      );

      own.write(SOURCE, PUZZLE);
      own.write(INPUT, "40 60\n");
      expect(answersOf(await own.succeeds("solve day23 --record --json"))).toEqual([8, 20]);
      expect((await own.succeeds("test 2023/23")).stdout).toMatch(/^3 passed, 0 failed$/m);
      expect((await own.succeeds("bench day23 --part 1 --budget 0.1 --json --save first")).records).toMatchObject([
        { puzzle: NAME, answer: 8 },
      ]);
      expect([`inputs/${NAME}/answers.json`, ".switchback/baselines/first.json"].map(own.has)).toEqual([true, true]);
      await own[manager]("run", "typecheck");
    });

    test("git ignores a picture of a personal input, whether it was drawn before `git init` or after", async () => {
      own.write("inputs/multi-player-maze/private/input.txt", "S.G\n");
      await own.succeeds("solve maze --out before.svg");
      own.git("init");
      await own.succeeds("solve maze --out after.svg");
      await own.succeeds("solve maze example --out example.svg");
      const pictures = ["before.svg", "after.svg", "example.svg"];
      expect(pictures.filter(own.has)).toEqual(pictures);
      expect(String(own.git("status", "--short", "--", ...pictures)).trim()).toBe("?? example.svg");
    });
  });

  test("the global command survives `npm update --global`", async () => {
    const env = { npm_config_prefix: global.root };
    for (const line of ["install --global .", "update --global"])
      await passed(start("npm", line.split(" "), { cwd: box.root, env }).ended);
    const solving = start(global.path("bin/switchback"), ["solve", "maze", "example", "--json"], { cwd: global.root });
    expect(answersOf(await solving.ended)).toEqual([7]);
  });

  test.each([
    ["yarn", "yarn.lock", "yarn new"],
    ["bun", "bun.lock", "bun run new"],
    ["pnpm", "../pnpm-workspace.yaml", "pnpm new"],
    ["npm", "package-lock.json", "npm run new --"],
  ])("init installs with %s beside %s", async (manager, file, printed) => {
    const cwd = managed.path(`${manager}/member`);
    managed.write(`${manager}/member/package.json`, "{}");
    managed.write(`${manager}/member/${file}`, "");
    writeFileSync(managed.path(`${manager}/${manager}`), '#!/bin/sh\necho "$@" > added.txt', { mode: 0o755 });
    const env = { PATH: `${dirname(cwd)}${delimiter}${process.env.PATH}`, npm_execpath: "" };
    const { stdout } = await passed(
      start(process.execPath, [box.path("dist/switchback.cjs"), "init"], { cwd, env }).ended,
    );
    expect(managed.read(`${manager}/member/added.txt`)).toMatch(/^add .*dev.* esbuild@/);
    expect(stdout).toContain(`\`${printed} day01`);
  });

  describe("in that repository", () => {
    const own = projects.npm.tarball;

    test("the shipped puzzles still solve, draw and bench, and their files are never written", async () => {
      for (const puzzle of SHIPPED) {
        const { records } = await own.succeeds(`solve ${puzzle} example --threads 2 --json --out ${puzzle}.html`);
        expect(records[0].parts.at(-1).verdict).toBe("right");
        const bench = await own.succeeds(`bench ${puzzle} example --budget 0.1 --json --out bench.csv`);
        expect(bench.records.at(-1).medianMs).toBeGreaterThan(0);
      }
      await own.succeeds("solve long-walk example --part 1 --graph --out graph.svg");
      expect(["graph.svg", "ricochet-robots.html", "bench.csv"].filter((file) => !own.has(file))).toEqual([]);

      own.write("inputs/multi-player-maze/private/input.txt", "S.G\n");
      await own.succeeds("solve maze --record");
      expect(JSON.parse(own.read("inputs/multi-player-maze/answers.json")).answers).toMatchObject([{ part1: 2 }]);
      for (const line of ["bench maze --readme --budget 0.1", "test maze"])
        expect((await own.run(line)).status).toBe(2);
    });

    test("init corrects the paths that version 1 wrote, and keeps the user's edits around them", async () => {
      const files = ["tsconfig.json", ".vscode/launch.json"];
      const edited = files.map((file) => `// Mine, about node_modules/switchback/dist.\n${own.read(file)}`);
      for (const [index, file] of files.entries())
        own.write(file, edited[index].replace("switchback-puzzles/", "switchback/"));
      await own.succeeds("init");
      expect(files.map((file) => own.read(file))).toEqual(edited);
      expect(own.has("puzzles/tsconfig.json")).toBe(false);
      own.remove(".vscode/launch.json");
    });

    test("init adds only what is missing, and git sees nothing personal", async () => {
      const edits = { "tsconfig.json": "{}", "template/puzzle/README.md": "Mine: {{title}}", ".gitignore": "mine" };
      for (const [file, text] of Object.entries(edits)) own.write(file, text);
      await own.npm("pkg", "set", "scripts.bench=mine");
      const manifest = own.read("package.json");
      expect((await own.succeeds("init")).stderr).toContain('Kept your "bench" script');
      expect([own.read("package.json"), own.read("tsconfig.json")]).toEqual([manifest, "{}"]);
      expect(own.read(".gitignore")).toMatch(/^mine\nnode_modules/);
      const { program } = JSON.parse(own.read(".vscode/launch.json")).configurations[0];
      expect(own.has(program.replace(/^.*?Folder}/, "."))).toBe(true);
      await own.npm("run", "typecheck", "--", "--project", "puzzles");

      own.remove("inputs/multi-player-maze/answers.json");
      await own.succeeds("new multi-player-maze");
      expect(own.read("puzzles/multi-player-maze/README.md")).toBe("Mine: Multi Player Maze");
      expect(answersOf(await own.succeeds("solve maze --part 1 --json"))).toEqual([1]);
      own.remove("puzzles/multi-player-maze");
      own.git("init");
      expect(String(own.git("status", "--short", "--untracked-files=all"))).not.toMatch(/private|\.turbo|\.switchback/);
    });

    test("commands work inside a puzzle's folder, and a wrong answer fails its tests", async () => {
      const cwd = own.path(`puzzles/${NAME}`);
      expect(answersOf(await own.succeeds("solve --json", { cwd }))).toEqual([8, 20]);
      own.write(SOURCE, PUZZLE.replace("gcd(one, other)", "gcd(one, 1)"));
      const result = await start("npm", ["test"], { cwd }).ended;
      expect(result).toMatchObject({ status: 1, all: expect.stringContaining("20 was recorded") });
    });

    test("--watch solves again after a save", async () => {
      const watching = own.begin("solve day23 --watch");
      onTestFinished(() => watching.child.kill());
      await watching.prints("Waiting for a change");
      own.write(SOURCE, PUZZLE.replace("Doubling", "Doubled"));
      await watching.prints("Doubled");
    });

    test("download and submit keep their stores there", async () => {
      const server = createServer(({ method }, response) =>
        response.end(method === "GET" ? "3 9\n" : "<article>That's the right answer!</article>"),
      );
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      onTestFinished(() => server.close());
      const AOC_BASE_URL = `http://127.0.0.1:${server.address().port}`;
      const env = { AOC_BASE_URL, AOC_SESSION: "made-up", HOME: own.path("home"), no_proxy: "127.0.0.1" };
      own.remove(INPUT);
      for (const command of ["download", "submit"]) await own.succeeds(`${command} day23`, { env });
      expect([own.read(INPUT), own.has(".switchback/site.json")]).toEqual(["3 9\n", true]);
      expect(JSON.parse(own.read(`inputs/${NAME}/answers.json`)).answers[1]).toMatchObject({ part1: 4, accepted: [1] });
    });

    test("a puzzle's folder is copied to the workspace and from it unchanged", async () => {
      const copy = (from, to, name) => {
        const filter = (file) => !/node_modules|private/.test(file.slice(from.root.length));
        for (const part of [`puzzles/${name}`, `inputs/${name}`])
          cpSync(from.path(part), to.path(part), { recursive: true, filter });
      };
      copy(own, box, NAME);
      await passed(box.pnpm("install --no-frozen-lockfile --prefer-offline"));
      expect((await passed(box.pnpm(`test ${NAME}`))).stdout).toMatch(/^1 passed, 0 failed, 2 skipped$/m);
      await passed(box.pnpm("typecheck"));

      for (const name of ALL_SHIPPED) copy(box, own, name);
      // A puzzle's own npm packages are the user's to install.
      await own.npm("add", "--prefer-offline", "--no-audit", "fflate");
      await own.npm("run", "typecheck", "--", "--project", "puzzles");
      await own.succeeds("solve all --examples");
      await own.succeeds("test 2023/17");
    });
  });
});
