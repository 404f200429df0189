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
  test.each([
    ["S.G\n.S.", /2 starts \(S\) but 1 goal/, { line: 2, column: 2 }],
    ["SGG", /1 start \(S\) but 2 goals/, { line: 1, column: 3 }],
    ["...", /no start/, { line: 1 }],
    ["S.G\n.x.", /unexpected "x"/, { line: 2, column: 2 }],
    ["S.G\n.", /cut off/, { line: 2 }],
    [MAP, /has no players/, { line: 1 }],
  ])("%j is refused", (text, cause, place) => {
    expect(() => parse(text)).toThrow(refusal(cause, place));
  });

  test("takes no options of a scenario", () => {
    expect(() => parse("SG", MAP, { agents: 1 })).toThrow(/for \.scen files/);
  });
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
