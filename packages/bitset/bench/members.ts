import { TypedFastBitSet } from "typedfastbitset";
import { BitSet } from "../src/index.ts";

const UNIVERSE = 2 ** 20;

/** A quarter as many draws as the universe has numbers, from a fixed xorshift stream. */
export function draws(seed: number): Int32Array {
  let bits = seed;
  return Int32Array.from({ length: UNIVERSE / 4 }, () => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (bits >>> 0) % UNIVERSE;
  });
}

interface Comparison {
  title: string;
  contenders: { name: string; idea: string; prepare: () => () => number }[];
}

/** One job for both libraries, each given two sets of its own kind with the same members. */
export function compare(
  title: string,
  theirs: (left: TypedFastBitSet, right: TypedFastBitSet) => number,
  ours: (left: BitSet, right: BitSet) => number,
): Comparison {
  const prepare =
    <Bits>(Kind: new (members: Int32Array) => Bits, job: (left: Bits, right: Bits) => number) =>
    (): (() => number) => {
      const [left, right] = [new Kind(draws(1)), new Kind(draws(2))];
      return () => job(left, right);
    };
  return {
    title,
    contenders: [
      { name: "typedfastbitset", idea: "TypedFastBitSet.", prepare: prepare(TypedFastBitSet, theirs) },
      { name: "switchback", idea: "BitSet.", prepare: prepare(BitSet, ours) },
    ],
  };
}
