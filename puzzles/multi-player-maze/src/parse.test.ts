import { seededRandom } from "@switchback/puzzle";
import { parseText } from "@switchback/testing";
import { describe, expect, test } from "vitest";
import { formatMap } from "./formats/map.ts";
import { formatPlan } from "./formats/visualizer.ts";
import { pointOf, rowsOf } from "./maze.ts";
import puzzle from "./puzzle.ts";

const MAP = "type octile\nheight 2\nwidth 5\nmap\n.GS@T\n..OW.\n";
const row = (cells: string, map = "a.map", size = "5 2") => `0 ${map} ${size} ${cells} 1.41`.replaceAll(" ", "\t");
const scenario = (...rows: string[]) => `version 1\n${rows.join("\n")}\n`;
const SCENARIO = scenario(row("0 0 2 0"), row("1 1 0 0"));

const parse = (text: string, map = MAP, options = {}) => parseText(puzzle, text, { options, files: { "a.map": map } });
const refusal = (cause: RegExp, place: object) =>
  expect.objectContaining({ code: "BAD_INPUT", message: expect.stringMatching(cause), ...place });

describe("a drawn maze", () => {
  test("reads the same in lower case", () => {
    expect(parse("s.#\n.Sg\nG..")).toEqual(parse("S.#\n.SG\nG.."));
  });

  test.each([
    ["S.G\n.S.", /2 starts \(S\) but 1 goal/, { line: 2, column: 2 }],
    ["SGG", /1 start \(S\) but 2 goals/, { line: 1, column: 3 }],
    ["...", /no start/, { line: 1 }],
    ["S.G\n.x.", /unexpected "x"/, { line: 2, column: 2 }],
    ["S.G\n.", /cut off/, { line: 2 }],
    [MAP, /has no players/, { line: 1 }],
    [MAP.replace("type octile\n", ""), /has no players/, { line: 1 }],
  ])("%j is refused", (text, cause, place) => {
    expect(() => parse(text)).toThrow(refusal(cause, place));
  });

  test("takes no options of a scenario", () => {
    expect(() => parse("SG", MAP, { agents: 1 })).toThrow(/for \.scen files/);
  });
});

test.each([
  ["tswap's instances", "map_file=a.map\nagents=1\nrandom_problem=0\n0,0,2,0"],
  ["YAML", "agents:\n- start: [0, 0]\n  goal: [2, 0]"],
  ["YAML with a version", "version: 2\nagents: []"],
  ["a long line of JSON", JSON.stringify({ starts: Array(100_000).fill([0, 0]) })],
  ["a text under a banner", "####\n##\n# agents"],
  ["a scenario with no version line", row("0 0 2 0")],
  ["a maze in other letters", "A.#\n..a"],
  ["a bare grid", "..#\n..."],
])("the message for %s lists the formats read", (_, text) => {
  expect(() => parse(text)).toThrow(refusal(/formats read are a drawn maze .* and a MovingAI scenario/, {}));
});

// Quadratic work on a million characters would take minutes, and so fail by the test's own timeout.
test.each([" ", "\t", "\n", "\n ", "0", "1", "/", "S"])("a run of a million %j is no trouble anywhere", (unit) => {
  const run = unit.repeat(1_000_000);
  const withRun = (text: string) =>
    [...text.matchAll(/\s/g)]
      .slice(0, 9)
      .map(({ index }) => `${text.slice(0, index + 1)}${run}x${text.slice(index + 1)}`);
  const { parse: parseRaw } = puzzle;
  const read = (text: string, map: string) => () =>
    parseRaw(text, { params: undefined, options: {}, readFile: () => map });
  for (const text of [...withRun(SCENARIO), ...withRun("S.\n.G")]) {
    expect(read(text, "")).toThrow(expect.objectContaining({ code: "BAD_INPUT" }));
  }
  for (const map of withRun(MAP)) {
    expect(read(SCENARIO, `${map}x`)).toThrow(expect.objectContaining({ code: "BAD_INPUT" }));
  }
});

describe("a scenario", () => {
  test("has x before y, terrain in its map, and may have a start on a goal", () => {
    const { grid, starts, goals } = parse(SCENARIO);
    expect(rowsOf(grid)).toEqual(["...##", "..##."]);
    expect([...starts, ...goals].map((cell) => pointOf(grid, cell).join())).toEqual(["0,0", "1,1", "2,0", "0,0"]);
  });

  test.each([
    ["spaces for tabs", SCENARIO.replaceAll("\t", "  "), MAP],
    ["version 1.0", SCENARIO.replace("version 1", "version 1.0"), MAP],
    ["a directory before the map's name", SCENARIO.replaceAll("a.map", "my maps\\dao/a.map"), MAP],
    ["empty lines", SCENARIO.replaceAll("\n", "\n\n \t\n"), MAP],
    ["no type line in the map", SCENARIO, MAP.replace("type octile\n", "")],
    ["the map's width before its height", SCENARIO, MAP.replace("height 2\nwidth 5", "width 5\nheight 2")],
    ["empty lines in the map", SCENARIO, MAP.replaceAll("\n", "\n\n")],
    ["CRLF", SCENARIO.replaceAll("\n", "\r\n"), MAP.replaceAll("\n", "\r\n")],
  ])("reads the same with %s", (_, text, map) => {
    expect(parse(text, map)).toEqual(parse(SCENARIO));
  });

  test("--agents reads only the first rows, and --map overrides their map", () => {
    const text = scenario(row("0 0 2 0", "b.map"), "not a row");
    expect(parse(text, MAP, { agents: 1, map: "a.map" }).starts).toHaveLength(1);
    expect(() => parse(SCENARIO, MAP, { agents: 3 })).toThrow(refusal(/asks for 3.*after 2 rows/, { line: 3 }));
    expect(() => parse(SCENARIO, MAP, { map: "c.map" })).toThrow(/"c.map" given with --map/);
  });

  test.each([
    [row("3 0 1 0"), /start at x=3, y=0 is on a wall/],
    [row("1 0 2 1"), /goal at x=2, y=1 is on a wall/],
    [row("0 2 1 0"), /start at x=0, y=2 is outside/],
    [row("0 0 1 0"), /repeats the start of line 2/],
    [row("1 0 2 0"), /repeats the goal of line 2/],
    [row("-1 0 1 0"), /start x should be a whole number/],
    [row("1 0 1 1", "a.map", "2 5"), /width 2 and height 5, but the map's are 5 and 2/],
    [row("1 0 1 1", "b.map"), /names the map "b.map"/],
    ["0\ta.map\t5", /cut off after 3/],
  ])("with the second row %j is refused", (second, cause) => {
    expect(() => parse(scenario(row("0 0 2 0"), second))).toThrow(refusal(cause, { line: 3, file: undefined }));
  });

  test("passes over empty lines for --agents, and counts them in a message", () => {
    const text = scenario("", row("0 0 2 0"), "", row("1 1 0 0"), "", row("3 0 1 0"));
    expect(parse(text, MAP, { agents: 2 })).toEqual(parse(SCENARIO));
    expect(() => parse(text)).toThrow(refusal(/on a wall/, { line: 7 }));
  });

  test("names the map that is missing", () => {
    expect(() => parse(scenario(row("0 0 2 0", "b.map")))).toThrow(refusal(/"b.map" is not beside/, { line: 2 }));
  });
});

describe("a map", () => {
  test.each([
    [MAP.replace("height 2", "height 3"), /height 3.*cut off after 2 rows/, 6],
    [MAP.replace("height 2", "height 1"), /height 1.*more rows/, 6],
    [MAP.replace("width 5", "width 4"), /width 4.*has 5 cells/, 5],
    [MAP.slice(0, -3), /cut off after 3 cells/, 6],
    [MAP.replace("width 5", "width five"), /should be "width <columns>"/, 3],
    [MAP.replace("W", "#"), /unexpected "#"/, 6],
    [MAP.replace("type octile\n", "").replace("W", "#"), /unexpected "#"/, 5],
    [MAP.replace("T\n", "T\n\n").replace("W", "#"), /unexpected "#"/, 7],
    ["type octile\nheight 2", /header is cut off/, 2],
  ])("%j is refused, under its own name", (map, cause, line) => {
    expect(() => parse(SCENARIO, map)).toThrow(refusal(cause, { file: "a.map", line }));
  });

  test("that claims a huge size is refused from its header", () => {
    const huge = MAP.replace("height 2", "height 99999999999");
    expect(() => parse(SCENARIO, huge)).toThrow(expect.objectContaining({ code: "SIZE_LIMIT" }));
  });
});

test("a damaged scenario or map is read, or refused with a line", () => {
  const random = seededRandom(6);
  const damaged = (text: string) => {
    const at = random.below(text.length);
    const insert = random.pick(["", "\n", "\t", " ", "0", "9", "-", "@", "é", "😀", text.slice(at)]);
    return text.slice(0, at) + insert + text.slice(at + random.pick([0, 1, 3, text.length]));
  };
  for (let run = 0; run < 3000; run++) {
    try {
      if (random.chance(0.5)) parse(damaged(SCENARIO));
      else parse(SCENARIO, damaged(MAP));
    } catch (error) {
      expect(error).toMatchObject({ code: "BAD_INPUT", line: expect.toSatisfy((line) => line >= 1) });
    }
  }
});

test("the visualizer gets a map with @ for walls, and a comma after every pair", () => {
  expect(formatMap(parse("S#\n.G").grid)).toBe("type octile\nheight 2\nwidth 2\nmap\n.@\n..\n");
  expect(
    formatPlan([
      [
        [0, 0],
        [1, 0],
      ],
      [
        [0, 1],
        [1, 1],
      ],
    ]),
  ).toBe("0:(0,0),(1,0),\n1:(0,1),(1,1),\n");
});
