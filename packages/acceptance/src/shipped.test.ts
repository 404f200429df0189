// The shipped puzzles, on files as people really save them.
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answersOf, SHIPPED, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ puzzles: SHIPPED });

const SAVED_AS = {
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  cr: (text) => text.replaceAll("\n", "\r"),
  "no last newline": (text) => text.trimEnd(),
  bom: (text) => `\ufeff${text}`,
  powershell: (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "blank lines": (text) => `\n \n${text}\n\n`,
  "-trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "indented é 'x' $(y)": (text) => text.replace(/^/gm, "    "),
};

const SPOILED = {
  empty: () => "",
  binary: () => Buffer.from([0x50, 0x4b, 3, 4, 0, 0]),
  "cut off": (text) => text.trimEnd().slice(0, -3),
  "please log in": () => "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n",
};

describe.each(SHIPPED)("%s", (puzzle) => {
  const example = box.read(`inputs/${puzzle}/example.txt`);

  test("every way of saving the example gives its answers", async () => {
    for (const [form, save] of Object.entries(SAVED_AS)) box.write(`${puzzle}-saved/${form}.txt`, save(example));
    const clean = answersOf(await box.run(`solve ${puzzle} example --json`));
    const saved = await box.run(`solve ${puzzle} ${puzzle}-saved --json`);
    expect(saved.stderr).toBe("");
    expect(answersOf(saved)).toEqual(Object.keys(SAVED_AS).flatMap(() => clean));
  });

  test("a spoiled file is refused with its name, line and cause", async () => {
    const files = Object.values(SPOILED).map((spoil, index) => {
      box.write(`spoiled${index}.txt`, spoil(example));
      return `spoiled${index}.txt`;
    });
    const { status, records } = await box.run(["solve", puzzle, ...files, "--json"]);
    expect(status).toBe(2);
    const located = Object.keys(SPOILED).map((cause, index) =>
      expect.stringMatching(`^spoiled${index}.txt:\\d+:.*${cause}`),
    );
    expect(records.map(({ error }) => error?.message)).toEqual(located);
  });
});

test("a header that claims a huge size is refused under a small memory limit", async () => {
  box.write("huge.map", "type octile\nheight 90000\nwidth 90000\nmap\n..\n");
  box.write("huge.scen", "version 1\n0\thuge.map\t90000\t90000\t0\t0\t1\t0\t1\n");
  box.write(
    "huge.json",
    '{"width":90000,"height":90000,"walls":[],"robots":{"red":[0,0]},"goal":{"at":[1,1],"robot":"red"}}',
  );
  for (const line of ["solve maze huge.scen", "solve ricochet huge.json"]) {
    expect(await box.run(`${line} --memory 16`)).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/^huge\.\w+:.*(limit|at most|more than)/),
    });
  }
});

describe("--out", () => {
  const hike = box.read("inputs/day23-long-walk/example.txt");

  test("no picture overwrites another, and a file's name stays text", async () => {
    for (const folder of ["one", "two"]) box.write(`${folder}/<a&b>.txt`, hike);
    expect((await box.run("solve day23 one two --out drawn/hike.svg")).status).toBe(0);
    const names = readdirSync(box.path("drawn"));
    expect(names).toHaveLength(4);
    expect(box.read(`drawn/${names[0]}`)).toContain("&lt;a&amp;b&gt;.txt");
  });

  test("it never replaces the input", async () => {
    box.write("maze.txt", "S.G\n");
    await box.run("solve maze maze.txt --out maze.txt");
    expect([box.read("maze.txt"), box.read("maze.2.txt")]).toEqual(["S.G\n", expect.stringContaining("2:(2,0),")]);
  });

  test("a path that cannot be written is an error, and the answer is still given", async () => {
    const result = await box.run("solve day23 example --json --out package.json/hike.svg");
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("Cannot write") });
    expect(answersOf(result)).toHaveLength(2);
  });

  test("a solve that draws nothing does not need the drawing code", async () => {
    const loaded = async (line) => (await box.run(line, { env: { NODE_DEBUG: "module" } })).stderr;
    expect(await loaded("solve day23 example")).not.toContain("drawing.cjs");
    expect(await loaded("solve day23 example --show")).toContain("drawing.cjs");
  });
});

describe("JSON and CSV have the documented fields", () => {
  const including = (names) => expect.arrayContaining(names.split(/\s+/));

  test("of a solved part", async () => {
    const { records } = await box.run("solve ricochet example --json");
    expect(Object.keys(records[0].parts[0])).toEqual(
      including("part variant answer ms stats verdict solution explanation"),
    );
  });

  test("of a benchmark", async () => {
    const { records } = await box.run(
      "bench day23 example --part 1 --variant frontier --budget 0.1 --timeout 60 --json --out b.csv",
    );
    const shared = `puzzle input part variant idea default answer rank ratio medianMs lowMs highMs coldMs parseMs rounds
      samples peakBytes`;
    expect(Object.keys(records[0])).toEqual(including(`${shared} stats machine`));
    expect(box.read("b.csv").split("\n")[0].split(",")).toEqual(
      including(`${shared} id wholeProcess stats.states baseline.verdict baseline.ratio note error.message machine.node
        machine.cpu`),
    );
  });
});
