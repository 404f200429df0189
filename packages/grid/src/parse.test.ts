import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGrid } from "./index.ts";

function faultOf(text, format) {
  try {
    parseGrid(text, format);
  } catch ({ code, line, column, message }) {
    return `${code} ${line}:${column} ${message}`;
  }
}

test.each([
  ["", "1:1 the grid is empty"],
  ["\n##", "1:1 the first row is empty"],
  ["###\n#.#\n#", "3:2 the last row is cut off after 1 of 3 cells (the option `pad` of parseGrid fills short rows)"],
  ["###\n#\n###", "2:2 this row is 1 wide, but the first is 3 (the option `pad` of parseGrid fills short rows)"],
  ["###\n####", "2:4 this row is 4 wide, but the first is 3 (the option `pad` of parseGrid fills short rows)"],
  ["###\n\n###", "2:1 an empty line interrupts the grid (the option `pad` of parseGrid fills short rows)"],
  ["###\n#x#", '2:2 unexpected "x": a cell is one of # .'],
  ["###\n### ", "2:4 unexpected space: a cell is one of # ."],
  ["###\n#\u001b#", "2:2 unexpected character U+001B: a cell is one of # ."],
  ["###\n#😀#", '2:2 unexpected "😀": a cell is one of # .'],
  // Its low byte is that of "#".
  ["###\n#\u0123#", '2:2 unexpected "\u0123": a cell is one of # .'],
])("%j is refused", (text, fault) => {
  expect(faultOf(text, { allowed: "#." })).toBe(`BAD_INPUT ${fault}`);
});

test("a text is read exactly when its rows are alike and allowed, and else the fault has a place", () => {
  const allowed = "^]\\-é";
  const cell = fc.oneof(
    { arbitrary: fc.constantFrom(...allowed), weight: 40 },
    fc.constantFrom("", "^^", "\n", "_", "\0"),
  );
  const texts = fc
    .integer({ min: 1, max: 7 })
    .chain((width) =>
      fc.array(fc.string({ unit: cell, minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }),
    )
    .map((rows) => rows.join("\n"));
  fc.assert(
    fc.property(texts, (text) => {
      const rows = text.replace(/\n+$/, "").split("\n");
      const isValid = rows.every(
        (row) =>
          row !== "" && row.length === rows[0].length && [...row].every((character) => allowed.includes(character)),
      );
      if (isValid) expect(parseGrid(text, { allowed }).rows()).toEqual(rows);
      else expect(faultOf(text, { allowed })).toMatch(/^BAD_INPUT [1-9]\d*:[1-9]/);
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test("CRLF and final line ends make no difference", () => {
  expect(parseGrid("a b\r\nc d\r\n\r\n").rows()).toEqual(["a b", "c d"]);
});

test("each call keeps to its own alphabet", () => {
  expect(faultOf("ab", { allowed: "ab" })).toBeUndefined();
  expect(faultOf("ab", { allowed: "a" })).toContain('"b"');
  expect(faultOf("a\tb")).toContain("U+0009");
});

test("limits are inclusive", () => {
  expect(faultOf("...\n...", { maxSide: 3, maxCells: 6 })).toBeUndefined();
  expect(faultOf("...\n...", { maxSide: 2 })).toMatch(/^SIZE_LIMIT.*3 by 2, past the limit of 2 cells a side/);
  expect(faultOf("...\n...", { maxCells: 5 })).toMatch(/^SIZE_LIMIT.*limit of 5 cells/);
});

test("a stray character is found at every place of a longer text", () => {
  for (let index = 0; index < 70; index++) {
    const text = `${"#".repeat(index)}x`.padEnd(70, "#");
    expect(faultOf(text, { allowed: "#" })).toContain(`1:${index + 1} unexpected "x"`);
  }
});

test("line ends may be mixed, and a CR elsewhere is a stray character", () => {
  expect(parseGrid("ab\r\ncd\nef\n\r\n").rows()).toEqual(["ab", "cd", "ef"]);
  expect(faultOf("ab\r\ncd\r\ne\rf")).toContain("3:2 unexpected character U+000D");
  expect(faultOf("\r".repeat(200_000))).toContain("1:1 unexpected character U+000D");
});

test("a text is read no further than its first fault or limit", () => {
  expect(faultOf(`#${"\r\n".repeat(2 ** 22)}#`)).toContain("2:1 an empty line");
  expect(faultOf(`${"#\n".repeat(99)}\n\n#`, { maxSide: 9 })).toMatch(/^SIZE_LIMIT/);
  expect(faultOf("##\r\n".repeat(1000), { maxCells: 9 })).toContain("2 by 1000");
});
