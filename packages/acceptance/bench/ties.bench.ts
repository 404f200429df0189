// The same work written in ways that other benchmark tools rank far apart. A fair runner finds no clear difference.
import { repeat, scramble } from "./shared-loop.ts";

function localScramble(value: number): number {
  return Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) + 1;
}

function withNamedClosure(value: number): number {
  const next = (): number => scramble(value);
  return next();
}

export default {
  title: "The same work, three ways",
  contenders: [
    {
      name: "imported",
      idea: "Its own callback, through a shared loop.",
      prepare: () => () => repeat((value) => scramble(value)),
    },
    {
      name: "local",
      idea: "A local copy of the imported helper.",
      prepare: () => () => repeat((value) => localScramble(value)),
    },
    { name: "closure", idea: "A named closure made on every step.", prepare: () => () => repeat(withNamedClosure) },
  ],
};
