// `bench --against` a git revision.
import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { emptyFolder, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ ownPackages: true });
const temporary = emptyFolder();
const env = { TMPDIR: temporary.root };
const bench = (line, more) => box.run(`bench ${line} --budget 0.1 --timeout 60 --json`, { env: { ...env, ...more } });
const state = () => [box.git("status", "--porcelain"), box.git("stash", "list"), box.read(".git/index")].join();

const LIBRARY = "packages/math/src/index.ts";
// Both versions take over 100 ms, since one round of shorter calls gets no verdict on a busy machine.
const pausing = (ms) =>
  `export const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;
const inputs = { "generated.txt": "1" };

beforeAll(async () => {
  const source = box.read(LIBRARY);
  const prelude = 'import { pause } from "@switchback/math"; import { one } from "#lib/one.ts";';
  box.puzzle("edited", "parse: Number, part1: () => (pause(), one)", { inputs, prelude });
  box.write("lib/one.ts", "export const one = 1;");
  box.write(LIBRARY, source + pausing(110));
  expect((await bench("edited --against HEAD")).stderr).toContain("git cannot open a repository");
  box.write(".gitignore", "node_modules");
  for (const line of ["init", "add .", "commit -m first"]) box.git(...line.split(" "));
  box.write(LIBRARY, source + pausing(330));
  box.git("add", ".");
  box.write("lib/one.ts", "export const one = 1; // An edit that is not staged.");
  box.puzzle("new", "parse: Number, part1: (n) => n", { inputs });
});

test("the revision runs with its own packages, --fail-slower holds a line, and nothing is left or changed", async () => {
  const before = state();
  const { status, records } = await bench("edited --against HEAD --fail-slower 10");
  const { verdict, ratio, ratioLow, ratioHigh } = records[0].baseline;
  expect([status, verdict, 1 < ratioLow && ratioLow < ratio && ratio < ratioHigh]).toEqual([4, "slower", true]);
  expect((await bench("edited --against HEAD --fail-slower 1e9")).status).toBe(0);
  expect([state(), readdirSync(temporary.root)]).toEqual([before, []]);
});

test("Ctrl-C leaves nothing either", async () => {
  const before = state();
  const run = box.start("bench edited --against HEAD", { env });
  await run.prints("Round 2");
  run.child.kill("SIGINT");
  expect((await run.ended).status).toBe(130);
  expect([state(), readdirSync(temporary.root)]).toEqual([before, []]);
});

test("nor does it leave the input that an outside program was given", async () => {
  box.puzzle("inline", 'parse: Number, part1: (n) => n, examples: [{ text: "1" }]');
  box.write("waits.cjs", 'require("node:fs").writeFileSync("started", ""); setInterval(() => {}, 1000);');
  const run = box.start(["bench", "inline", "--timeout", "60", "--vs", `"${process.execPath}" waits.cjs {}`], { env });
  await expect.poll(() => box.has("started"), { timeout: 60_000 }).toBe(true);
  run.child.kill("SIGINT");
  expect((await run.ended).status).toBe(130);
  box.remove("puzzles/inline");
  expect(readdirSync(temporary.root)).toEqual([]);
});

test.each([
  ["edited --against main~7", "git knows no such revision"],
  ["edited --against=--output=x", "git knows no such revision"],
  ["new --against HEAD", "that revision does not have new"],
  ["edited --fail-slower 5", "goes with --against"],
  ["edited --against HEAD", "git is not installed", { PATH: "" }],
])("`bench %s` says that %s", async (line, cause, more) => {
  expect(await bench(line, typeof more === "object" ? more : {})).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("among many, a puzzle that the revision lacks is not comparable", async () => {
  const { status, records } = await bench("all --against HEAD");
  expect([status, ...records.map(({ baseline }) => baseline.verdict)]).toEqual([0, "slower", "not comparable"]);
});
