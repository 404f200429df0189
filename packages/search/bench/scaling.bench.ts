import { breadthFirst, type Go } from "../src/index.ts";

/** Visits every setting of three dials, each of which turns one notch either way and wraps around. */
function countSettings(notches: number, givesSize: boolean): number {
  const size = notches ** 3;
  const moves = (setting: number, go: Go<number>): void => {
    for (let notch = 1; notch < size; notch *= notches) {
      const position = Math.floor(setting / notch) % notches;
      go(setting + (position === notches - 1 ? -position : 1) * notch);
      go(setting + (position === 0 ? notches - 1 : -1) * notch);
    }
  };
  const search = breadthFirst({ start: 0, moves, size: givesSize ? size : undefined });
  search.find(() => false);
  return search.stats.states;
}

export default {
  title: "Breadth-first search of 1.8 million states and of 18 million",
  contenders: [false, true].flatMap((givesSize) =>
    [122, 263].map((notches) => ({
      name: `${givesSize ? "dense" : "hashed"}-${(notches ** 3 / 1e6).toFixed(1)}M`,
      idea: `Three dials of ${notches} notches, ${givesSize ? "with" : "without"} \`size\`.`,
      states: notches ** 3,
      answer: notches ** 3,
      prepare: () => () => countSettings(notches, givesSize),
    })),
  ),
};
