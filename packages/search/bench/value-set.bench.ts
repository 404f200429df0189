import { ValueSet } from "../src/index.ts";

const PAIRS = 1_000_000;

/** Distinct, and too far apart for dense storage. */
const pairOf = (n: number): number[] => [Math.imul(n, 0x9e3779b1) >> 16, Math.imul(n, 0x9e3779b1) & 0xffff];

function addAndFind<Key>(set: { add(key: Key): unknown; has(key: Key): boolean }, keyOf: (n: number) => Key): number {
  for (let n = 0; n < PAIRS; n++) set.add(keyOf(n));
  let found = 0;
  for (let n = PAIRS / 2; n < 1.5 * PAIRS; n++) found += Number(set.has(keyOf(n)));
  return found;
}

export default {
  title: "A million scattered pairs added to a set, and a million looked up",
  contenders: [
    {
      name: "joined",
      idea: "A Set of joined strings.",
      prepare: () => () => addAndFind(new Set<string>(), (n) => pairOf(n).join()),
    },
    { name: "value-set", idea: "A ValueSet of arrays.", prepare: () => () => addAndFind(new ValueSet(), pairOf) },
  ],
};
