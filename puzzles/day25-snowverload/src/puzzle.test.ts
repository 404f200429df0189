import { seededRandom } from "@switchback/puzzle";
import { conformance, parseText, testContext } from "@switchback/testing";
import { countBy, range } from "es-toolkit";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true });

test("a line with no colon is refused", () => {
  expect(() => parseText(puzzle, "a: b\n\nc d")).toThrow(
    expect.objectContaining({ line: 3, message: expect.stringContaining("expected a component") }),
  );
});

const SEVERAL = "more than one cut of three wires";

function outcomesOf(wires) {
  const wiring = parseText(puzzle, wires.map(([from, to]) => `${from}: ${to}`).join("\n"));
  return puzzle.part1.variants.map(({ solve }) => {
    try {
      return solve(wiring, testContext());
    } catch ({ code, message }) {
      return code === "BAD_INPUT" && message.startsWith(SEVERAL) ? SEVERAL : message;
    }
  });
}

/** Every pair of the components from `first` up to `end`. */
const clique = (first, end) => range(first, end).flatMap((from) => range(from + 1, end).map((to) => [from, to]));

test("three groups in a row are refused, in any order of the lines", () => {
  const between = range(3).flatMap((wire) => [0, 11].map((group) => [group + wire, 5 + wire]));
  const wires = [...clique(0, 5), ...clique(5, 11), ...clique(11, 19), ...between];
  const random = seededRandom(25);
  for (let run = 0; run < 30; run++) expect(outcomesOf(random.shuffled(wires))).toEqual([SEVERAL, SEVERAL]);
});

test("two long rings are parted, and a component that none is wired to leaves no solution", () => {
  const ring = (first, count) =>
    range(count).flatMap((at) => [1, 2].map((on) => [first + at, first + ((at + on) % count)]));
  const wires = [...ring(0, 300), ...ring(300, 213), [0, 300], [100, 400], [200, 500]];
  expect(outcomesOf(wires)).toEqual([300 * 213, 300 * 213]);
  expect(outcomesOf([...wires, [513, 513]])).toEqual([undefined, undefined]);
});

/** Counts the wires that each way to split the components would cut. */
function byEverySplit(wires) {
  const names = [...new Set(wires.flat())];
  const ends = wires.map((wire) => wire.map((name) => names.indexOf(name)));
  const answers = [];
  for (let side = 1; side < 2 ** (names.length - 1); side++) {
    let cut = 0;
    for (const [from, to] of ends) cut += ((side >> from) ^ (side >> to)) & 1;
    if (cut < 3) return undefined;
    const size = side.toString(2).replaceAll("0", "").length;
    if (cut === 3) answers.push(size * (names.length - size));
  }
  return answers.length > 1 ? SEVERAL : answers[0];
}

test("both rungs agree with a trial of every split, on 400 small wirings", () => {
  const random = seededRandom(25);
  const expected = range(400).map(() => {
    const [count, split] = [random.between(6, 11), random.between(0, 6)];
    const isWired = ([from, to]) => random.chance(from < split === to < split ? 0.85 : 0.2);
    const wires = random.shuffled(clique(0, count).filter(isWired));
    const outcome = byEverySplit(wires);
    expect(outcomesOf(wires), JSON.stringify(wires)).toEqual([outcome, outcome]);
    return outcome;
  });
  const kinds = countBy(expected, (outcome) => typeof outcome);
  expect(Math.min(kinds.number, kinds.string, kinds.undefined)).toBeGreaterThan(30);
});
