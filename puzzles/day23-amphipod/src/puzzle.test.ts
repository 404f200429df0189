import { seededRandom } from "@switchback/puzzle";
import { conformance, parseText, testContext } from "@switchback/testing";
import { chunk, range } from "es-toolkit";
import { expect, test } from "vitest";
import { unfolded } from "./burrow.ts";
import { leastEnergy } from "./oracle.fixture.ts";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true });

test.each([
  ["#############\n#...........#\n###A#A#A#B###", 3, "one A too many"],
  ["#############\n#.....A.....#", 2, "row 2 of the burrow"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(() => parseText(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});

const { variants } = puzzle.part1;
const solve = (name, rooms) => variants.find((variant) => variant.name === name).solve(rooms, testContext());

/** A sorted burrow, but for some amphipods at the tops of its rooms, which are shuffled. */
function nearlySorted(random, depth, shuffled) {
  const tops = random.shuffled(range(4 * depth).map((place) => place % 4)).slice(0, shuffled);
  const kinds = random.shuffled(tops);
  return range(4).map((home) => {
    const count = tops.filter((room) => room === home).length;
    return range(depth).map((place) => (place < count ? kinds.pop() : home));
  });
}

test.each([
  [100, 2, 4],
  [10, 2, 6],
  [60, 4, 4],
  [10, 4, 6],
])("aside agrees with a trial of every move, on %i burrows %i deep with %i shuffled", (runs, depth, shuffled) => {
  const random = seededRandom(23);
  for (let run = 0; run < runs; run++) {
    const rooms = nearlySorted(random, depth, shuffled);
    expect(solve("aside", rooms), JSON.stringify(rooms)).toBe(leastEnergy(rooms));
  }
});

const burrows = range(4 ** 8)
  .map((digits) => range(8).map((place) => (digits >> (2 * place)) & 3))
  .filter((kinds) => kinds.toSorted().join("") === "00112233")
  .map((kinds) => chunk(kinds, 2));

test("aside and a trial of every move both find one unfolded burrow hopeless", () => {
  const rooms = unfolded(burrows[680]);
  expect([solve("aside", rooms), leastEnergy(rooms)]).toEqual([undefined, undefined]);
});

const chosen = process.env.SWITCHBACK_SLOW ? burrows : burrows.filter((_, index) => index % 500 === 100);

test(`aside agrees with detours on ${chosen.length} of the ${burrows.length} burrows`, { timeout: 900_000 }, () => {
  for (const rooms of chosen.flatMap((folded) => [folded, unfolded(folded)])) {
    expect(solve("aside", rooms), JSON.stringify(rooms)).toBe(solve("detours", rooms));
  }
});
