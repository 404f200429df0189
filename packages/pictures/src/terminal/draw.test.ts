import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPicture, bent, board, hike, maze, randomRows, withAwkwardText } from "../scene/pictures.fixture.ts";
import { drawInTerminal } from "./draw.ts";

const draw = (picture, columns = 80, rows = Infinity) =>
  drawInTerminal(picture, { columns, rows, color: false }).split("\n");

test("a trail is an unbroken line", () => {
  expect(draw(hike)).toEqual(["A hike", "▒▒● ▒▒▒▒▒▒", "▒▒┃ →   ▒▒", "▒▒┗━━━┓ ▒▒", "▒▒▒▒▒▒H✓▒▒"]);
});

test("moves are numbered where they end, and listed", () => {
  expect(draw(board)).toEqual([
    "A board",
    "┌───────────┬───┐",
    "│ R   →   1 │ · │",
    "│           ╵   │",
    "│ ·   ·  2✓   · │",
    "│       ╶───╴   │",
    "│ ·   ·   ·   B │",
    "└───────────────┘",
    "1 red right   2 red down",
  ]);
});

test("a move bends at a diagonal, and a marked cell keeps its character", () => {
  expect(draw(bent).slice(1, 4)).toEqual(["· · ■a·", "R → ╲b·", "7 · 1 ·"]);
});

test("a low window gets the same board in half the rows", () => {
  expect(draw(board, 80, 6).slice(1, 5)).toEqual([
    " _______________",
    "│ R   →   1 │ · │",
    "│ ·   ·  2✓_  · │",
    "│_____________B_│",
  ]);
});

test("steps stand side by side, and are thinned out when there is no room", () => {
  expect(draw(maze, 30).slice(1, 4)).toEqual([
    "step 0     step 1     step 2",
    "1 · · ◇    2 1 · ◇    • 2 1 ◇",
    "2 ▒▒◇ ▒▒   • ▒▒◇ ▒▒   · ▒▒◇ ▒▒",
  ]);
  expect(draw(maze, 33, 4)[1]).toBe("step 0   step 1   step 3   step 4");
});

test("a large map is scaled down, with its trail in braille", () => {
  const path = Array.from({ length: 1000 }, (_, x) => [x, 0]);
  const lines = draw({ ...hike, rows: randomRows(1000), goals: [], pieces: [{ label: "H", path }] }, 40, 24);
  expect(lines).toHaveLength(21);
  expect(lines[1]).toBe(`●${"⠉".repeat(38)}H`);
});

test("every picture fits every window, and has colour only if asked", () => {
  const windows = fc.record({
    columns: fc.integer({ min: 1, max: 150 }),
    rows: fc.integer({ min: 2, max: 80 }),
    color: fc.boolean(),
  });
  fc.assert(
    fc.property(anyPicture, windows, (picture, window) => {
      const text = drawInTerminal(picture, window);
      const plain = stripVTControlCharacters(text);
      const lines = plain.replaceAll("猫", "xx").split("\n");
      expect(text !== plain).toBe(window.color);
      expect(plain).not.toContain("undefined");
      expect(lines.length).toBeLessThanOrEqual(window.rows);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(window.columns);
    }),
    { seed: 8, numRuns: 400 },
  );
});

test.each([hike, board, maze])("no control character of $title reaches the terminal", (picture) => {
  const text = draw(withAwkwardText(picture)).join("");
  expect(text).toContain("</script>");
  expect(text).not.toMatch(/[\p{Cc}\p{Cs}\u202e\u2028]/u);
});
