import { seededRandom } from "@switchback/puzzle";
import { conformance, testContext } from "@switchback/testing";
import { describe, expect, test } from "vitest";
import { beads, maze, room, serpentine, slopeField, terraces } from "./maps.fixture.ts";
import puzzle from "./puzzle.ts";

// A test below compares the rungs on many more samples, without the runner.
conformance(import.meta.url, { fuzz: true, samples: 5 });

/** The answer of one rung, once its hike has passed the check. */
function solve(text, part, name = "frontier", context = testContext()) {
  const ladder = puzzle[`part${part}`];
  const trails = puzzle.parse(text, { params: ladder.params ?? puzzle.params });
  const outcome = ladder.variants.find((variant) => variant.name === name).solve(trails, context);
  if (outcome !== undefined) expect(ladder.check(trails, outcome.solution(), outcome.answer)).toBeUndefined();
  return outcome?.answer;
}

const NAMES = puzzle.part1.variants.map(({ name }) => name);

describe.each(NAMES)("%s", (name) => {
  test.each([
    ["a start next to the end", "#.#/#.#", 1, 1],
    ["one column", "././v/./.", 4, 4],
    ["a slope entered from the side", "#.###/#>.v#/###.#", 4, 4],
    ["a slope that only leads uphill", "#.#/#^#/#.#", undefined, 2],
    ["slopes that oppose each other", "#.#####/#.>.<.#/#.###.#/#.....#/#.#####", 4, 12],
    ["a slope on a junction", "#.###/#v..#/#.#.#/#...#/#.###", 4, 8],
    ["a cycle of slopes", "#.###/#.>.#/#^#v#/#.<.#/#.###", 8, 8],
    ["a loop that returns to its junction", "#.#####/#.#...#/#...#.#/#.#...#/#.#####", 4, 4],
    ["a wall across the map", "#.#/###/#.#", undefined, undefined],
  ])("handles %s", (_, rows, part1, part2) => {
    const text = rows.replaceAll("/", "\n");
    expect([solve(text, 1, name), solve(text, 2, name)]).toEqual([part1, part2]);
  });

  test("follows a corridor far longer than the stack is deep", () => {
    expect(solve(serpentine(203), 2, name)).toBe(101 * 201 + 100 + 1);
  });
});

test.each(["junctions", "bitset", "pruned"])("%s declines a hike with too many junctions for the stack", (name) => {
  expect(() => solve(beads(1100), 2, name)).toThrow(expect.objectContaining({ code: "DECLINED" }));
});

test("every rung agrees with the first on 300 small random maps", () => {
  const random = seededRandom(23);
  for (let run = 0; run < 300; run++) {
    const text = puzzle.sample(random);
    for (const part of [1, 2]) {
      const [expected, ...others] = NAMES.map((name) => solve(text, part, name));
      expect(others, text).toEqual(others.map(() => expected));
    }
  }
});

describe("frontier", () => {
  test("agrees with pruned on mazes with loops and slopes", () => {
    const random = seededRandom(23);
    for (let run = 0; run < 20; run++) {
      const text = maze(random, 21, random.between(5, 20));
      for (const part of [1, 2]) expect(solve(text, part), text).toBe(solve(text, part, "pruned"));
    }
  });

  test.each([
    ["20,000 junctions", beads(10_000), 2, 80_000],
    ["a corridor that fills 1003 by 1003", serpentine(1003), 2, 501 * 1001 + 500 + 1],
    ["an open room of 15 by 15", room(15), 2, 15 * 15 + 1],
    ["a wide field of slopes", slopeField(201), 1, 2 * 198 + 2],
    ["two-way terraces with slopes between them", terraces(43), 1, 21 * 40 + 42],
  ])("solves %s", (_, text, part, answer) => {
    expect(solve(text, part)).toBe(answer);
  });

  test("stops at the memory limit", () => {
    const text = room(41);
    for (const memoryLimit of [100_000, 2_000_000]) {
      expect(() => solve(text, 2, "frontier", { ...testContext(), memoryLimit })).toThrow(
        expect.objectContaining({ code: "MEMORY_LIMIT" }),
      );
    }
  });

  test("rebuilds its hike after other maps have been solved", () => {
    const trails = puzzle.parse(room(5), puzzle.part2);
    const { answer, solution } = puzzle.part2.variants.at(-1).solve(trails, testContext());
    solve(beads(3), 2);
    expect(puzzle.part2.check(trails, solution(), answer)).toBeUndefined();
  });
});
