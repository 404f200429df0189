import { breadthFirst } from "../src/index.ts";

const NOTCHES = 48;

/** Visits every setting of four dials whose notches are `gap` apart. */
function countSettings(gap: number): number {
  const search = breadthFirst({
    start: [0, 0, 0, 0],
    moves: (dials, go) => {
      for (let dial = 0; dial < 4; dial++) {
        const notch = dials[dial];
        dials[dial] = (notch + gap) % (NOTCHES * gap);
        go(dials);
        dials[dial] = notch;
      }
    },
  });
  search.find(() => false);
  return search.stats.states;
}

export default {
  title: "The memory of 5.3 million states of four numbers",
  contenders: [
    { name: "scattered", idea: "Numbers far apart, so hashed.", prepare: () => () => countSettings(1_000_003) },
    { name: "crowded", idea: "Small numbers, so in an array.", prepare: () => () => countSettings(1) },
  ],
};
