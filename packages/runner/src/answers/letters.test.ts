import { expect, test } from "vitest";
import { sameAnswer } from "./answer.ts";
import { readBlockLetters } from "./letters.ts";

const picture = (...rows) => rows.join("\n");

test("six-row letters are read in any pixels, with margins, also where a Y touches its neighbour", () => {
  const rows = picture(
    "",
    " █   █████  ██",
    " █   █   █ █  █",
    "  █ █   █  █",
    "   █   █   █ ██",
    "   █  █    █  █",
    "   █  ████  ███",
    "",
  );
  expect(readBlockLetters(rows)).toBe("YZG");
});

test("ten-row letters are read", () => {
  const upright = "#....#..#.....";
  const rows = [...Array(4).fill(upright), "######..#.....", ...Array(4).fill(upright), "#....#..######"];
  expect(readBlockLetters(picture(...rows))).toBe("HL");
});

test("a picture with anything but letters is not read", () => {
  expect(readBlockLetters(picture(...Array(6).fill("##..##")))).toBeUndefined();
  expect(readBlockLetters("one\ntwo")).toBeUndefined();
});

const HELP = [
  "#..#.####.#....###.",
  "#..#.#....#....#..#",
  "####.###..#....#..#",
  "#..#.#....#....###.",
  "#..#.#....#....#...",
  "#..#.####.####.#...",
];

test.each(
  Object.entries({
    "upside down": HELP.toReversed(),
    mirrored: HELP.map((row) => [...row].reverse().join("")),
    "with x and y swapped": [...HELP[0]].map((_, x) => HELP.map((row) => row[x]).join("")),
    "at double width": HELP.map((row) => row.replace(/./g, "$&$&")),
    "with spaces between pixels, upside down": HELP.map((row) => ` ${[...row].join(" ")}`).reverse(),
  }),
)("letters are read %s", (_how, rows) => {
  expect(readBlockLetters(picture(...rows))).toBe("HELP");
});

test("a picture that was recorded before it could be read agrees with its letters", () => {
  expect(sameAnswer(picture(...HELP.toReversed()), "HELP")).toBe(true);
  expect(readBlockLetters("\n \n")).toBeUndefined();
});
