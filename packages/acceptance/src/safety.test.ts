// No command loses a file, runs stale code, or lets a user's text act as anything but text.
import { chmodSync, linkSync, readdirSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ puzzles: ["multi-player-maze", "ricochet-robots"], ownPackages: true });
const POSITION = { width: 2, height: 1, walls: [0, 0], robots: { red: [0, 0] }, goal: { at: [1, 0], robot: "red" } };
const withId = (id) => JSON.stringify({ ...POSITION, id });

describe("an output never replaces what the run read", () => {
  async function expectKept(file, line) {
    const before = box.read(file);
    const { all } = await box.run(line);
    expect([box.read(file), all]).toEqual([before, expect.stringMatching(/this run reads|Wrote .*\.2\./)]);
  }

  test("a benchmark's input", async () => {
    box.write("pos.json", withId(1));
    await expectKept("pos.json", "bench ricochet pos.json --out pos.json --budget 0.1 --variant bfs");
  });

  test("the map that a scenario names", async () => {
    box.write("own.map", "type octile\nheight 1\nwidth 3\nmap\n..T\n");
    box.write("own.scen", "version 1\n0\town.map\t3\t1\t0\t0\t1\t0\t1\n");
    await expectKept("own.map", "solve maze own.scen --out own.map");
  });

  test.each([
    ["symbolic", symlinkSync],
    ["hard", linkSync],
  ])("an input behind a %s link", async (kind, link) => {
    box.write(`${kind}.txt`, "S.G\n");
    link(box.path(`${kind}.txt`), box.path(`${kind}-link.txt`));
    await expectKept(`${kind}.txt`, `solve maze ${kind}-link.txt --out ${kind}.txt`);
  });
});

test("a plan does not replace the user's notes", async () => {
  box.write("notes.txt", "mine");
  expect((await box.run("solve maze - --out notes.txt", { input: "S.G" })).status).toBe(2);
  expect(box.read("notes.txt")).toBe("mine");
});

test("a rewritten output or store keeps its mode", async () => {
  const files = ["plan.txt", "inputs/multi-player-maze/answers.json"];
  await box.run("solve maze - --out plan.txt", { input: "S.G" });
  for (const file of files) chmodSync(box.path(file), 0o600);
  await box.run("solve maze - --out plan.txt --record", { input: "S..G" });
  expect([box.read(files[0]), box.read(files[1])]).toEqual([
    expect.stringContaining("3:"),
    expect.stringContaining("stdin"),
  ]);
  expect(files.map((file) => statSync(box.path(file)).mode & 0o777)).toEqual([0o600, 0o600]);
});

describe("compiled code", () => {
  const CACHE = "node_modules/.cache/switchback";
  const cached = (ending) => readdirSync(box.path(CACHE), { recursive: true }).filter((name) => name.endsWith(ending));

  test("is made again when it is emptied, cut or deleted", async () => {
    const damages = [(file) => box.write(file, ""), (file) => truncateSync(box.path(file), 200), box.remove];
    await box.run("solve maze example");
    for (const damage of damages) {
      expect(cached(".cjs")).not.toEqual([]);
      for (const name of cached(".cjs")) damage(`${CACHE}/${name}`);
      expect(answersOf(await box.run("solve maze example --json")), String(damage)).toEqual([7]);
    }
  });

  test("stays the same for a benchmark while another run compiles an edit", async () => {
    const prelude = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(box.path("loaded"))}, "");`;
    const edition = (answer) =>
      box.puzzle("edited", `parse: Number, part1: () => ${answer}`, { prelude, inputs: { "generated.txt": "1" } });
    edition(1);
    const bench = box.start("bench edited --budget 1.5 --timeout 60 --json");
    await expect.poll(() => box.has("loaded"), { timeout: 30_000 }).toBe(true);
    edition(2);
    expect(answersOf(await box.run("solve edited --json"))).toEqual([2]);
    const { status, records } = await bench.ended;
    expect([status, records[0].answer, records[0].error]).toEqual([0, 1, undefined]);
  });

  test("that cannot be written is a message", async () => {
    box.puzzle("unwritable", "parse: Number, part1: () => 1");
    box.write(`${CACHE}/puzzles/unwritable`, "a file in the folder's place");
    const { status, stderr } = await box.run("solve unwritable -", { input: "1" });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot write the compiled code to .*\n$/)]);
  });
});

describe("time", () => {
  test("an answer is shown before its slow solution, and stays when that runs out of time", async () => {
    const variants = '[{ name: "v", idea: "", solve: () => ({ answer: 42, solution() { for (;;); } }) }]';
    box.puzzle("slow-proof", `parse: Number, part1: { variants: ${variants}, explain: () => "" }`);
    const { status, stdout } = await box.run("solve slow-proof - --timeout 1", { input: "1" });
    expect([status, stdout]).toEqual([3, expect.stringContaining("42")]);
  });

  test("a long run of CRs is read, and a file of too many lines is refused", async () => {
    box.write("returns.txt", `S.G${"\r".repeat(200_000)}`);
    expect(answersOf(await box.run("solve maze returns.txt --json"))).toEqual([2]);
    box.write("breaks.txt", `S.G${"\n".repeat(2 ** 25)}`);
    expect(await box.run("solve maze breaks.txt")).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("lines"),
    });
  });
});

describe("ordinary commands", () => {
  test("take a puzzle's option before its name", async () => {
    box.write("two.map", "height 1\nwidth 4\nmap\n....\n");
    box.write("two.scen", "version 1\n0\ttwo.map\t4\t1\t0\t0\t1\t0\t1\n0\ttwo.map\t4\t1\t1\t0\t3\t0\t1\n");
    expect(answersOf(await box.run("solve --agents 1 maze two.scen --json"))).toEqual([1]);
  });

  test.each([
    ["bench maze example --budget 0.1 --variant flow --vs ./package.json/x", /package\.json\/x/],
    ["solve maze example --memory 2097152", /--memory counts in MiB/],
  ])("`%s` names the cause, with no stack trace", async (line, cause) => {
    const { status, all } = await box.run(line);
    expect([status, all]).toEqual([2, expect.stringMatching(cause)]);
    expect(all).not.toMatch(/^\s+at /m);
  });

  test("--memory holds against a smaller heap in NODE_OPTIONS", async () => {
    box.puzzle("hungry", "parse: Number, part1: (count) => Array.from({ length: count }, (_, n) => [n]).length");
    const options = { input: "2500000", env: { NODE_OPTIONS: "--max-old-space-size=64" } };
    expect(answersOf(await box.run("solve hungry - --memory 4096 --json", options))).toEqual([2_500_000]);
  });

  test("keep control characters in an id out of the terminal and the CSV", async () => {
    box.write("forged.json", withId("a\n  Answer  99\u001b[2J"));
    const { all } = await box.run("solve ricochet forged.json");
    await box.run("bench ricochet forged.json --budget 0.1 --variant bfs --out forged.csv");
    expect(all).not.toMatch(/^\s*Answer +99/m);
    expect(all + box.read("forged.csv")).not.toContain("\u001b");
    expect(box.read("forged.csv").trimEnd().split("\n")).toHaveLength(2);
  });

  test("line up a table around a name in Chinese", async () => {
    for (const name of ["迷宫", "abcd"]) box.write(`wide/${name}.txt`, "S.G");
    const { stdout } = await box.run("bench maze wide --budget 0.1 --variant flow");
    const [header, row] = stdout.split("variants by inputs\n")[1].split("\n");
    expect(header.replace("迷宫", "wide")).toHaveLength(row.length);
  });
});
