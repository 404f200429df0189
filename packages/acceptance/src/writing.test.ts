// What helps while a solver is being written: promises, a debugger, and a look at a grid.
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { describe, expect, onTestFinished, test } from "vitest";
import { attach } from "./debugger.fixture.ts";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox();

describe("a part that returns a promise", () => {
  box.puzzle(
    "later",
    `parse: async (text) => text,
     async part1(text) {
       await new Promise((resolve) => setTimeout(resolve, 5));
       if (text === "rejects") throw new Error("no luck");
       if (text === "never") await new Promise(() => {});
       if (text === "waits") await new Promise(() => setInterval(() => {}, 10));
       return text.length;
     }`,
  );

  test("is solved and benchmarked like any other, with its wait counted", async () => {
    expect(answersOf(await box.run("solve later - --json", { input: "abc" }))).toEqual([3]);
    const [row] = (await box.run("bench later - --budget 0.2 --json", { input: "abc" })).records;
    expect([row.answer, row.medianMs >= 4]).toEqual([3, true]);
  });

  test.each([
    ["rejects", "", 1, /no luck[\s\S]*puzzle\.ts:\d+/],
    ["never", "", 1, /never settles/],
    ["waits", " --timeout 0.5", 3, /timed out/],
  ])("is reported when it %s", async (input, flags, status, message) => {
    expect(await box.run(`solve later -${flags}`, { input })).toMatchObject({
      status,
      all: expect.stringMatching(message),
    });
  });
});

test("a debugger stops on TypeScript lines with their own names, in a library too, and with no time limit", async () => {
  const prelude = `import { breadthFirst } from "@switchback/search";
    function isGoal(cell: number): boolean {
      const doubled: number = 2 * cell;
      debugger;
      return doubled === 2;
    }`;
  box.puzzle(
    "stopped",
    "parse: Number, part1: (start) => breadthFirst({ start, moves(_, _go) {} }).find(isGoal)?.cost",
    { prelude },
  );
  const run = box.start("solve stopped - --inspect --timeout 0.01 --json", { input: "1" });
  const { messages, send, waitFor } = await attach(run);
  const { callFrames } = (await waitFor(({ method }) => method === "Debugger.paused")).params;

  function sourceLineOf({ location }) {
    const { url, sourceMapURL } = messages.find(({ params }) => params?.scriptId === location.scriptId).params;
    const map = new SourceMap(JSON.parse(atob(sourceMapURL.split(",")[1])));
    const { originalLine } = map.findEntry(location.lineNumber, location.columnNumber);
    return [url.split("/").at(-1), readFileSync(new URL(url), "utf8").split("\n")[originalLine].trim()];
  }
  expect(sourceLineOf(callFrames[0])).toEqual(["puzzle.ts", "debugger;"]);
  expect(sourceLineOf(callFrames[1])).toEqual(["breadth-first.ts", expect.stringMatching(/\w\(/)]);
  const id = send("Debugger.evaluateOnCallFrame", {
    callFrameId: callFrames[0].callFrameId,
    expression: "[cell, doubled].join()",
  });
  expect((await waitFor((message) => message.id === id)).result.result.value).toBe("1,2");
  send("Debugger.resume");
  expect(answersOf(await run.ended)).toEqual([0]);
});

test("showGrid draws once on standard error, is muted in a benchmark, and --show needs no picture", async () => {
  box.puzzle("seen", 'parse: lines, part1: (rows) => showGrid(rows, [[1, 0]], "Peek") ?? 7', {
    prelude: 'import { showGrid } from "@switchback/puzzle";',
  });
  const solved = await box.run("solve seen - --show --json", { input: "ab\ncd" });
  expect([answersOf(solved), solved.stderr.match(/Peek/g)]).toEqual([[7], ["Peek"]]);
  expect((await box.run("bench seen - --budget 0.1", { input: "ab" })).all).not.toContain("Peek");
});

test("an example that is not pasted yet is skipped, visibly", async () => {
  const inputs = { "example.txt": "", "private/input.txt": "5" };
  box.puzzle("fresh", 'examples: [{ name: "example" }], parse: Number, part1: (n) => n', { inputs });
  const watch = box.start("solve fresh --watch");
  onTestFinished(() => void watch.child.kill());
  await watch.prints("not pasted");
  await watch.prints("Answer  5");
  expect(watch.all).toMatch(/not pasted[\s\S]*Answer {2}5/);
});
