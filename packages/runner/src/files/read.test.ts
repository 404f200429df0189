import fc from "fast-check";
import { expect, test } from "vitest";
import { Failure } from "../failure.ts";
import { inputText } from "./read.ts";

const CLEAN = " #é\n\n.#  ";
const read = (contents, tidy = false) => inputText(Buffer.from(contents), "in.txt", tidy);
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a last newline", `${CLEAN}\n`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["CRLF converted twice", CLEAN.replaceAll("\n", "\r\r\n")],
  ["a BOM", `\ufeff${CLEAN}`],
  ["blank lines around it", `\n\r\n${CLEAN}\n\n\n`],
  ["UTF-16 from PowerShell", utf16(`\ufeff${CLEAN}\r\n`)],
  ["big-endian UTF-16", utf16(`\ufeff${CLEAN}`).swap16()],
  ["a closing Ctrl-Z", `${CLEAN}\r\n\x1a`],
])("a file with %s gives the clean text", (_form, contents) => {
  expect(read(contents).text).toBe(CLEAN);
});

test("a byte that is not UTF-8 is replaced, and spoils nothing around it", () => {
  expect(read(Buffer.concat([Buffer.from("é"), Buffer.from([0xe9]), Buffer.from("#")])).text).toBe("é\ufffd#");
});

test("a long run of CRs is so many line ends, or one if an LF follows", () => {
  const run = "\r".repeat(2_000_000);
  expect(read(`a${run}b`).text === `a${"\n".repeat(run.length)}b`).toBe(true);
  expect(read(`a${run}\nb`).text).toBe("a\nb");
});

test.each(["\n", "\r", "\r\n"])("64 MiB of %j are refused by the limit on lines", (lineEnd) => {
  expect(() => read(Buffer.alloc(2 ** 26, lineEnd).fill("#", 0, 1))).toThrow("limit of 16777216 lines");
});

test("tidying removes trailing spaces and shared indentation, and says how far the text moved", () => {
  expect(read(" \n\n    a  \n\n     b\t\n  \n", true)).toEqual({ text: "a\n\n b", firstLine: 3, indent: 4 });
});

test.each([
  ["", "in.txt:1: the file is empty"],
  ["\ufeff \r\n", "empty"],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0]), "in.txt:2: the file is binary"],
  [utf16(CLEAN), "UTF-16 without a BOM"],
  ["Puzzle inputs differ by user.  Please log in to get your puzzle input.\n", "please log in"],
  ["<!DOCTYPE html>\n<title>Day 1 - Advent of Code</title>", "web page"],
])("%j is refused by its cause", (contents, cause) => {
  expect(() => read(contents)).toThrow(cause);
});

test("any bytes give clean text or a refusal that names the file", () => {
  const byte = fc.oneof(
    fc.constantFrom(0, 10, 13, 32, 35, 0xef, 0xbb, 0xbf, 0xfe, 0xff),
    fc.integer({ min: 0, max: 255 }),
  );
  const property = fc.property(fc.array(byte), fc.boolean(), (bytes, tidy) => {
    try {
      return !/\r|^\n|\n$|^$/.test(read(bytes, tidy).text);
    } catch (error) {
      return error instanceof Failure && error.message.startsWith("in.txt:");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
