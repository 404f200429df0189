import { expect, test } from "vitest";
import { MAX_CELLS } from "../limits.ts";
import { parseTrails } from "./parse.ts";

const MAP = "#.###\n#.>.#\n###v#\n###.#";

test("finds the start and the end", () => {
  const { grid, start, end } = parseTrails(MAP);
  expect([...grid.point(start), ...grid.point(end)]).toEqual([1, 0, 3, 3]);
});

test("line ends change nothing", () => {
  for (const text of [`${MAP}\n`, `${MAP}\n\n`, MAP.replaceAll("\n", "\r\n")]) {
    expect(parseTrails(text)).toEqual(parseTrails(MAP));
  }
});

test.each([
  ["#.#\n#.\n#.#", 2, /2 wide/],
  ["#.#\n#\n#\n#.#", 2, /1 wide/],
  ["#.#\n#.#\n#.", 3, /cut off/],
  ["#.#", 1, /one row.*cut off/],
  ["###\n#.#", 1, /top row has no opening/],
  ["#..\n#.#", 1, /top row has more than one/],
  ["#.#\n#.#\n###", 3, /bottom row has no opening/],
  ["#.#\n...", 2, /bottom row has more than one.*cut off/],
])("refuses %j at line %i", (text, line, cause) => {
  expect(() => parseTrails(text)).toThrow(
    expect.objectContaining({ code: "BAD_INPUT", line, message: expect.stringMatching(cause) }),
  );
});

test("every character that is no tile is refused, wherever it falls in a word", () => {
  // Past 0xff come the characters whose low byte is a tile's.
  for (let code = 0; code < 0x180; code++) {
    const character = String.fromCharCode(code);
    if ("#.^>v<\n\r".includes(character)) continue;
    for (let x = 0; x < 5; x++) {
      const text = `#.###\n${"#.#.#".slice(0, x)}${character}${"#.#.#".slice(x + 1)}\n#.###`;
      expect(() => parseTrails(text)).toThrow(expect.objectContaining({ line: 2, column: x + 1 }));
    }
  }
});

test("a map may be as large as the limit, and no larger", () => {
  const twoRows = (width) => `${".".padEnd(width, "#")}\n${".".padEnd(width, "#")}`;
  expect(parseTrails(twoRows(MAX_CELLS / 2)).end).toBe(MAX_CELLS / 2);
  expect(() => parseTrails(twoRows(MAX_CELLS / 2 + 1))).toThrow(expect.objectContaining({ code: "SIZE_LIMIT" }));
});
