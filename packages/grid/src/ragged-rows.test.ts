import { expect, test } from "vitest";
import { parseGrid, parsePaddedGrid } from "./index.ts";

test("rows are filled to the longest, with or without their trailing spaces", () => {
  for (const text of ["\na\r\n\r\nabc\nab\n", " \na  \n  \nabc\nab "]) {
    expect(parseGrid(text, { pad: " ", allowed: "abc" }).rows()).toEqual(["   ", "a  ", "   ", "abc", "ab "]);
  }
  expect(parsePaddedGrid("a\nbc", "#", { pad: "." }).unpadded().rows()).toEqual(["a.", "bc"]);
});

test("the limits count the padding", () => {
  expect(parseGrid("a\nabc", { pad: " ", maxCells: 6, maxSide: 3 }).size).toBe(6);
  expect(() => parseGrid("a\nabc", { pad: " ", maxCells: 5 })).toThrow("3 by 2, past the limit of 5 cells");
  expect(() => parseGrid("a\nabc", { pad: " ", maxSide: 2 })).toThrow("2 cells a side");
  expect(() => parseGrid("\n".repeat(50_000) + "a".repeat(50_000), { pad: " " })).toThrow("past the limit");
});

test("a stray character keeps its place, and the padding is one character", () => {
  expect(() => parseGrid("a\naa€", { pad: " " })).toThrow(expect.objectContaining({ line: 2, column: 3 }));
  for (const pad of ["", "ab", "€"]) expect(() => parseGrid("a", { pad })).toThrow("one Latin-1 character");
});
