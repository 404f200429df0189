import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reduce } from "./reduce.ts";

const SEEDED = { seed: 1, numRuns: 60 };
const linesOf = (text) => text.split("\n");
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

const words = fc.array(fc.constantFrom("move", "ab", "x7", "12", "-305", "0", ",", "[", "]", "é😀"), {
  minLength: 1,
  maxLength: 6,
});
const lineParagraphs = fc
  .array(
    words.map((each) => each.join(" ")),
    { minLength: 1, maxLength: 9 },
  )
  .map((lines) => lines.join("\n"));
const grids = fc
  .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 7 }))
  .chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom(..."..#O"), minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .map((rows) => rows.join("\n"));
const texts = fc
  .array(fc.oneof(lineParagraphs, grids), { minLength: 1, maxLength: 4 })
  .map((each) => each.join("\n\n"));

describe("for any text and any test of failing", () => {
  test("the result still fails and is never larger, and no text is tried twice", async () => {
    const property = fc.asyncProperty(texts, fc.func(fc.boolean()), async (original, decide) => {
      const fails = (text) => text === original || decide(text);
      const [tried, reported] = [[], [original]];
      const result = await reduce(original, async (text) => tried.push(text) && fails(text), {
        onSmaller: (text) => reported.push(text),
      });
      expect(fails(result)).toBe(true);
      expect(reported.at(-1)).toBe(result);
      expect(reported.every((text, index) => text.length <= (reported[index - 1] ?? original).length)).toBe(true);
      expect(new Set(tried).size).toBe(tried.length);
    });
    await fc.assert(property, SEEDED);
  });

  test("a grid stays a rectangle in every try", async () => {
    const property = fc.asyncProperty(grids, fc.func(fc.boolean()), async (original, decide) => {
      await reduce(original, async (text) => {
        expect(new Set(linesOf(text).map(({ length }) => length)).size).toBe(1);
        return decide(text);
      });
    });
    await fc.assert(property, SEEDED);
  });
});

test.each([
  [
    "a hand keeps its five cards and its bid",
    numbered(40, (index) => `${index === 17 ? "JJJJJ" : `A${index % 10}KQ2`} ${7 * index + 1}`),
    (text) => text.includes("JJ"),
    "JJJJJ 1",
  ],
  [
    "keywords and a label stay, while a list gets shorter",
    numbered(
      30,
      (index) =>
        `Game ${index + 1}: ${numbered(2 + (index % 13), (at) => `${at + 1} ${at % 2 ? "red" : "blue"}`).replaceAll("\n", ", ")}`,
    ),
    (text) => text.includes("12 r"),
    /^Game \d: (\d (red|blue), ){1,2}12 red$/,
  ],
  [
    "each kind of paragraph stays",
    `${numbered(20, (index) => `${10 + index}|${40 + index}`)}\n\n${numbered(20, (index) => `${10 + index},33,${50 + index}`)}`,
    (text) => text.includes("17|"),
    "17|47\n\n29,33,69",
  ],
  [
    "a record keeps all its lines",
    numbered(9, (index) => `Button A: X+${11 * index + 5}\nPrize: X=${index + 100}\n`).trimEnd(),
    (text) => numbersIn(text).includes(104),
    "Button A: X+1\nPrize: X=104",
  ],
  [
    "a maze keeps its wall, its start and its end",
    "#######\n#S..#.#\n#.O.O.#\n#..#..#\n#O...E#\n#######",
    (text) => text.includes("O"),
    /^#+\n(#[.SEO]+#\n)+#+$/,
  ],
  [
    "brackets stay balanced",
    "[[1,[22,3]],[[4],[[77]]]]\n[5,[6],[]]",
    (text) => text.includes("77"),
    /^\[(\d,)?\[*77\]+$/,
  ],
  [
    "free text loses all but what matters",
    numbered(3, (line) =>
      numbered(90, (at) => `${"%^&*!@?~"[(at * at + line) % 8]}${"?~(<>{"[(at * 5) % 6]}${at}`).replaceAll("\n", ""),
    ),
    (text) => text.includes("(4"),
    "(4",
  ],
])("%s", async (_, original, fails, expected) => {
  const result = await reduce(original, async (text) => fails(text));
  if (typeof expected === "string") expect(result).toBe(expected);
  else expect(result).toMatch(expected);
  expect(result.length).toBeLessThan(original.length);
  for (const landmark of original.startsWith("#") ? "SE" : "") expect(result).toContain(landmark);
});
