import { seededRandom } from "@switchback/puzzle";
import { conformance, parseText, solveText } from "@switchback/testing";
import { describe, expect, test } from "vitest";
import { bundled } from "./bundled.fixture.ts";
import { check } from "./check.ts";
import { draw } from "./draw.ts";
import { formatDrawing } from "./formats/drawing.ts";
import { parseGame } from "./formats/parse.ts";
import { deal } from "./generate.ts";
import { checkedAnswer, optimum } from "./oracle.fixture.ts";
import type { Move } from "./rules/game.ts";

const { puzzle, randomGame } = bundled;

// More samples are tried below, against the oracle and in code that stays warm.
conformance(import.meta.url, { samples: 4, fuzz: true });

const moves = (text: string) =>
  text.split(", ").map((move) => ({ robot: move.split(" ")[0], direction: move.split(" ")[1] }) as Move);

const SQUARE = parseGame("+--+--+\n|R  r |\n+  +  +\n|     |\n+--+--+");

const STRAIGHT_ONLY = "stop-table interchangeable sorted-key fewer-objects identity collisions a-star".split(" ");

function expectExact(rungs, game, expected) {
  for (const { name, solve } of rungs) {
    const answer = () => checkedAnswer(solve, game);
    const isDeclined = game.board.diagonals.size > 0 && STRAIGHT_ONLY.includes(name);
    if (isDeclined) expect(answer).toThrow(expect.objectContaining({ code: "DECLINED" }));
    else expect(answer(), `${name}\n${formatDrawing(game)}`).toBe(expected.moves);
  }
}

test("every rung is exact on 60 samples", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const game = parseGame(puzzle.sample(seededRandom(seed)));
    expectExact(puzzle.part1.variants, game, optimum(game));
  }
});

test("every rung above the first is exact on boards with long solutions or none", () => {
  for (let seed = 0; seed < 200; seed++) {
    const game = randomGame(seededRandom(seed), 4);
    const expected = optimum(game, 2000);
    if (expected) expectExact(puzzle.part1.variants.slice(1), game, expected);
  }
});

describe("the turning rule", () => {
  test("is off unless it is asked for", () => {
    const id = "6053+50+174CFA54F9+11";
    expect(parseText(puzzle, id).mustRicochet).toBe(false);
    expect(parseText(puzzle, id, { options: { mustRicochet: true } }).mustRicochet).toBe(true);
  });

  test.each([
    ["6053+50+174CFA54F9+11", 4],
    ["143A+50+2B3BC8BCFE+21", 3],
  ])("lets the finisher go straight back in %s", async (id, answer) => {
    expect(await solveText(import.meta.url, id)).toMatchObject({ answer: 1 });
    expect(await solveText(import.meta.url, id, { options: { mustRicochet: true } })).toMatchObject({ answer });
  });
});

describe("diagonals", () => {
  const WITH_D_FACES = "6DFC+42+3672614C+42";
  const BEND = "+---+---+\n| R  \\g |\n+   +   +\n|     r |\n+---+---+";

  test("are left out of a game ID unless they are asked for, and the answer says so", async () => {
    expect((await solveText(import.meta.url, WITH_D_FACES)).explanation).toContain(
      "6 diagonals of the D faces were left out",
    );
    const { answer, explanation } = await solveText(import.meta.url, WITH_D_FACES, { options: { diagonals: true } });
    expect(answer).toBe(6);
    expect(explanation).not.toContain("left out");
  });

  test("do not turn a robot as far as the turning rule goes", async () => {
    expect(await solveText(import.meta.url, BEND)).toMatchObject({ answer: 1 });
    expect(await solveText(import.meta.url, `${BEND}\nmust ricochet`)).toMatchObject({ answer: 2 });
  });

  test("are drawn, with the bends that they make", () => {
    const { diagonals, pieces } = draw(parseGame(BEND), moves("red right"));
    expect(diagonals).toEqual([{ at: [1, 0], slant: "\\", color: "green" }]);
    expect(pieces[0].bends).toEqual([[[1, 0]]]);
  });

  test("are in every deal that asks for them, and its ID keeps them", () => {
    for (const id of deal(seededRandom(7), 200, true).split("\n")) {
      expect(parseGame(id).board.diagonals.size).toBeGreaterThan(0);
    }
  });
});

test("the no-rebounds rule forbids going back, even after another robot's move", () => {
  const game = parseText(puzzle, "+-+-+-+\n|R   B|\n+ + + +\n|    r|\n+-+-+-+", { options: { noRebounds: true } });
  expect(check(game, moves("red down, blue down, red up"), 3)).toContain(
    "move 3: red cannot move up: that is a rebound",
  );
});

test.each([
  [1, "does not fit"],
  [2, "fits"],
])("two moves against an ASP length of %i: %s", async (length, verdict) => {
  const facts = `dim(1..3). pos(red,1,1). target(red,3,3). length(${length}).`;
  const { answer, explanation } = await solveText(import.meta.url, facts);
  expect(answer).toBe(2);
  expect(explanation).toContain("to column 3, row 3");
  expect(explanation).toContain(`solution ${verdict} the given length of ${length}`);
});

describe("check", () => {
  test.each([
    ["red right", 2, "1 moves are listed"],
    ["red up", 1, "red cannot move up"],
    ["blue right", 1, "blue cannot move right"],
    ["red down", 1, "do not reach the goal"],
  ])("refuses %s as a solution of %i", (text, answer, fault) => {
    expect(check(SQUARE, moves(text), answer)).toContain(fault);
  });

  test("refuses a stop on the goal before the turn, even if the robot comes back", () => {
    const game = { ...SQUARE, mustRicochet: true };
    expect(check(game, moves("red right, red down, red up"), 3)).toContain("before turning");
    expect(check(game, moves("red down, red right, red up"), 3)).toBeUndefined();
  });
});

test("the picture has each wall once, and every robot's path", () => {
  const { walls, pieces } = draw(SQUARE, moves("red down, red right"));
  expect(walls?.map(({ at, side }) => `${at} ${side}`)).toEqual(["1,0 right", "0,1 down", "1,1 right", "1,1 down"]);
  expect(pieces?.map(({ path }) => path.join(" "))).toEqual(["0,0 0,1 1,1"]);
});

test("dealt games depend on the seed alone, are valid, and use each tile once", () => {
  const ids = deal(seededRandom(7), 200);
  expect(ids).toBe(deal(seededRandom(7), 200));
  for (const id of ids.split("\n")) {
    expect(parseGame(id).robots.length).toBeGreaterThanOrEqual(4);
    expect(new Set(Array.from(id.slice(0, 4), (digit) => Number.parseInt(digit, 16) % 4)).size).toBe(4);
  }
});
