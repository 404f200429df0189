import { seededRandom } from "@switchback/puzzle";
import { conformance, parseText, testContext } from "@switchback/testing";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { SENTENCES } from "./blueprints.ts";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true, samples: 4 });

test("a price that is no number is refused", () => {
  expect(() => parseText(puzzle, "Blueprint 1:\nEach ore robot costs many ore.")).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringContaining("Each ore robot costs # ore") }),
  );
});

function blueprintOf(prices) {
  const numbers = [1, ...prices];
  const text = SENTENCES.join(" ").replaceAll("#", () => numbers.shift());
  return parseText(puzzle, text);
}

/** Tries every choice in every minute, with no bound and no cap on the robots. It shares no code with the rungs. */
function byEveryPlan([forOre, forClay, forObsidian, clayPrice, forGeode, obsidianPrice], minutes) {
  function most(left, ore, clay, obsidian, oreRobots, clayRobots, obsidianRobots) {
    if (left === 1) return 0;
    const after = (orePaid, clayPaid, obsidianPaid, built) =>
      ore < orePaid || clay < clayPaid || obsidian < obsidianPaid
        ? -Infinity
        : most(
            left - 1,
            ore + oreRobots - orePaid,
            clay + clayRobots - clayPaid,
            obsidian + obsidianRobots - obsidianPaid,
            oreRobots + Number(built === "ore"),
            clayRobots + Number(built === "clay"),
            obsidianRobots + Number(built === "obsidian"),
          );
    return Math.max(
      after(0, 0, 0, "nothing"),
      after(forOre, 0, 0, "ore"),
      after(forClay, 0, 0, "clay"),
      after(forObsidian, clayPrice, 0, "obsidian"),
      after(forGeode, 0, obsidianPrice, "geode") + left - 1,
    );
  }
  return most(minutes, 0, 0, 0, 1, 0, 0);
}

test("both rungs agree with a trial of every plan, on 300 blueprints with low prices and few minutes", () => {
  const random = seededRandom(19);
  const answers = range(300).map(() => {
    const prices = [1, 1, 0, 0, 1, 0].map((least) => random.between(least, 3));
    // Cheap first robots leave more choices in each minute.
    const minutes = 9 + Math.min(prices[0], prices[1]) + random.between(0, 1);
    const blueprints = blueprintOf(prices);
    const answer = byEveryPlan(prices, minutes);
    for (const { name, solve } of puzzle.part1.variants) {
      expect(solve(blueprints, testContext({ params: { minutes } })), `${name}, ${prices}, ${minutes}`).toBe(answer);
    }
    return answer;
  });
  expect(answers.filter((answer) => answer > 0).length).toBeGreaterThan(200);
});

// The first rung gives the same answer, in some seconds.
test("relaxation finds a best plan that passes through a full stack", () => {
  const blueprints = blueprintOf([3, 0, 4, 5, 6, 12]);
  expect(puzzle.part1.variants[1].solve(blueprints, testContext({ params: { minutes: 28 } }))).toBe(52);
});
