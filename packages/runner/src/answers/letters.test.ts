import { expect, test } from "vitest";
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
