import { breadthFirst, type Go } from "../src/index.ts";

interface Facts {
  size?: number;
  key?: (setting: number) => number;
}

/** Visits every setting of three dials, each of which turns on by one notch and wraps around. */
function countSettings(notches: number, facts: Facts): number {
  const moves = (setting: number, go: Go<number>): void => {
    for (let notch = 1, dial = 0; dial < 3; notch *= notches, dial++) {
      const isAtLastNotch = ((setting / notch) | 0) % notches === notches - 1;
      go(isAtLastNotch ? setting - (notches - 1) * notch : setting + notch);
    }
  };
  const search = breadthFirst({ ...facts, start: 0, moves });
  search.find(() => false);
  return search.stats.states;
}

const KINDS = [
  { name: "sized", idea: "with `size`", facts: (size: number): Facts => ({ size }) },
  { name: "unsized", idea: "with no `size`", facts: (): Facts => ({}) },
  { name: "scattered", idea: "with keys scattered over 44 bits", facts: (): Facts => ({ key: (n) => n * 1_000_003 }) },
];

export default {
  title: "Breadth-first search of 1.8 million states and of 18 million",
  contenders: [122, 263].flatMap((notches) =>
    KINDS.map(({ name, idea, facts }) => ({
      name: `${name}-${(notches ** 3 / 1e6).toFixed(1)}M`,
      idea: `Three dials of ${notches} notches, ${idea}.`,
      states: notches ** 3,
      answer: notches ** 3,
      prepare: () => () => countSettings(notches, facts(notches ** 3)),
    })),
  ),
};
