import { parseText } from "@switchback/testing";
import { expect, test } from "vitest";
import { checkPlan } from "./check.ts";
import type { Plan } from "./maze.ts";
import puzzle from "./puzzle.ts";

const maze = parseText(puzzle, "SS.\n#GG");

/** Line-ups with `>` between them, and each cell as its two digits. */
const plan = (text: string): Plan =>
  text.split(" > ").map((lineup) => lineup.split(" ").map(([x, y]) => [Number(x), Number(y)]));

test("a player may enter a cell as another leaves it", () => {
  expect(checkPlan(maze, plan("00 10 > 10 20 > 11 21"), 2)).toBeUndefined();
});

test.each([
  ["00 10 > 10 20 > 11 21", 3, "has 2 steps, not 3"],
  ["10 00 > 20 10 > 21 11", 2, "player 1 on 1,0 is not on its start"],
  ["00 10 > 10 > 11 21", 2, "time 1 has 1 player, not 2"],
  ["00 10 > 01 20 > 11 21", 2, "is in a wall"],
  ["00 10 > 00 90 > 11 21", 2, "is outside the maze"],
  ["00 10 > 11 21", 1, "has jumped"],
  ["00 10 > 10 10 > 11 20", 2, "at time 1, player 2 on 1,0 shares its cell"],
  ["00 10 > 10 11 > 20 21", 2, "leaves 1 goal empty"],
])("%s in %i steps: %s", (text, answer, fault) => {
  expect(checkPlan(maze, plan(text), answer)).toContain(fault);
});
