// Pictures before there is an answer.
import { describe, expect, onTestFinished, test } from "vitest";
import { sandbox } from "./sandbox.fixture.ts";

const box = sandbox();
const inputs = { "generated.txt": "ab" };
const prelude = `import { Graph, showGraph, toDot } from "@switchback/graph"; import { showGrid } from "@switchback/puzzle";
  const graph = Graph.fromAdjacency({ "<b>&": ["other"] }, { directed: true });`;
const puzzle = (name, part) => box.puzzle(name, `parse: String, part1: ${part}`, { inputs, prelude });

describe("the calls of showGrid become a replay", () => {
  const frames = 'for (const n of [1, 2, 3]) showGrid("ab", [], "Frame" + n);';
  const warningOf = (file) => box.read(file).match(/"warning":"(.*?)"}/)?.[1] ?? "";

  test.each([
    ["answers", "return 1;", 0, /^$/],
    ["throws", 'throw new Error("boom");', 1, /ended in an error.*boom/],
    ["refuses", 'throw new ParseError("no");', 2, /ended in an error/],
    ["hangs", "for (;;);", 3, /timed out after 1 s/],
  ])("when the part %s", async (name, ending, status, warning) => {
    puzzle(name, `() => { ${frames} ${ending} }`);
    const run = await box.run(`solve ${name} --out ${name}.html --timeout 1`);
    expect([run.status, run.all.includes("Frame")]).toEqual([status, false]);
    expect(box.read(`${name}.html`)).toMatch(/Frame1.*Frame2.*Frame3/s);
    expect(warningOf(`${name}.html`)).toMatch(warning);
  });

  test("when it is stopped with Ctrl-C, and a graph is drawn while it runs", async () => {
    puzzle("stopped", `() => { ${frames} showGraph(graph); for (;;); }`);
    const run = box.start("solve stopped --out stopped.html");
    onTestFinished(() => void run.child.kill());
    await run.prints("Wrote .switchback/stopped.svg");
    run.child.kill("SIGINT");
    await run.ended;
    expect(box.read("stopped.html")).toContain("Frame3");
    expect(warningOf("stopped.html")).toContain("was stopped");
  });

  test("and with none, the answer stands and the missing picture is an error", async () => {
    puzzle("plain", "() => 7");
    const { status, stdout, stderr } = await box.run("solve plain --out plain.html");
    expect([status, stdout, stderr]).toEqual([2, expect.stringContaining(" 7 "), expect.stringContaining("showGrid")]);
  });
});

test("showGrid ends no solve, whatever it is given", async () => {
  puzzle(
    "odd",
    '() => { for (const grid of ["", "\\n", [[]], null, 7, [1], {}, "ab"]) showGrid(grid, [[2, 0]]); return 7; }',
  );
  for (const flags of ["", " --out odd.html"]) {
    expect(await box.run(`solve odd${flags}`)).toMatchObject({ status: 0, stdout: expect.stringContaining(" 7 ") });
  }
});

test("showGraph fills --out, keeps names and titles as text, and does nothing in a benchmark", async () => {
  puzzle("wired", '() => (showGraph(graph, "<i>\\"title"), UNSOLVED)');
  await box.run("bench wired --budget 0.1 --timeout 60");
  for (const format of ["svg", "dot"]) expect((await box.run(`solve wired --out wired.${format}`)).status).toBe(0);
  expect(box.read("wired.dot")).toMatch(/^digraph/);
  expect(box.read("wired.svg")).toMatch(/&lt;i&gt;&quot;title.*&lt;b&gt;&amp;/s);
  expect(box.has(".switchback/wired.svg")).toBe(false);
});

test("past the limit of graphs, the rest are said to be dropped", async () => {
  puzzle("many", "() => { for (let n = 0; n < 500; n++) showGraph(graph); return 1; }");
  const { stderr } = await box.run("solve many --out many.dot");
  expect([stderr.match(/Wrote/g).length, stderr.match(/dropped/g).length]).toEqual([20, 1]);
});

test.each([
  ["files: { dot: () => toDot(graph) }", "--graph", "other"],
  ["files: { dot: () => toDot(graph) }", "--json", "other"],
  ['draw: (text) => ({ title: "Drawn", rows: [text] })', "--json", "Drawn"],
  ['draw: (text, answer) => ({ title: "Drawn" + answer, rows: [text] })', "--json", "Drawn7"],
])("`%s` works alone and with a plain answer, with %s", async (field, flag, text) => {
  puzzle("alone", `{ variants: [{ name: "only", idea: "", solve: () => 7 }], ${field} }`);
  box.remove("alone.svg");
  expect((await box.run(`solve alone --out alone.svg ${flag}`)).status).toBe(0);
  expect(box.read("alone.svg")).toContain(text);
});

test("each part is written by its own function", async () => {
  const part = (files) => `{ variants: [{ name: "only", idea: "", solve: () => 7 }], files: { ${files} } }`;
  const [first, second] = [part('svg: () => "<svg>own</svg>"'), part('dot: () => "digraph { laid -> out }"')];
  box.puzzle("mixed", `parse: String, part1: ${first}, part2: ${second}`, { inputs: { "generated.txt": "1" } });
  expect((await box.run("solve mixed --out mixed.svg")).status).toBe(0);
  expect(box.read("mixed.part1.svg")).toContain("own");
  expect(box.read("mixed.part2.svg")).toContain("laid");
});

test("a layout that takes Graphviz minutes stops at --timeout, and at Ctrl-C", async () => {
  puzzle(
    "dense",
    `() => {
      const edges = [];
      for (let a = 0; a < 30; a++) for (let b = 0; b < 30; b++) if (a !== b) edges.push([a, b, 1 + ((a * 7 + b * 3) % 20)]);
      showGraph(Graph.from(edges, { directed: true }));
      return 1;
    }`,
  );
  const [limited, interrupted] = [box.start("solve dense --timeout 1"), box.start("solve dense")];
  onTestFinished(() => void [limited, interrupted].map(({ child }) => child.kill("SIGKILL")));
  expect(await limited.ended).toMatchObject({ status: 3, stderr: expect.stringContaining("Graphviz timed out") });
  await interrupted.prints("Answer");
  interrupted.child.kill("SIGINT");
  expect((await interrupted.ended).status).toBe(130);
});

test.each(["() => UNSOLVED", "async (text) => { return UNSOLVED; }"])(
  "a part 2 that is only `%s` leaves the file's name alone",
  async (part2) => {
    const part1 =
      '{ variants: [{ name: "only", idea: "", solve: () => 7 }], draw: (text) => ({ title: "", rows: [text] }) }';
    box.puzzle("half", `parse: String, part1: ${part1}, part2: ${part2}`, { inputs: { "generated.txt": "1" } });
    box.remove("half.html");
    expect((await box.run("solve half --out half.html")).status).toBe(0);
    expect([box.has("half.html"), box.has("half.part1.html")]).toEqual([true, false]);
  },
);
