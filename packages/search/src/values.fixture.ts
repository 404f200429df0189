// Random values, and the text that two of them share exactly when their contents are equal.

import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import fc from "fast-check";

export function canonical(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return `${typeof value} ${value}`;
  if (value instanceof Grid) return `Grid ${value.width} ${value.height} ${value.codes}`;
  if (Symbol.iterator in value) return `${value.constructor.name}[${Array.from(value, canonical)}]`;
  const fields = Object.keys(value).map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`);
  return `{${fields.sort()}}`;
}

const NUMBERS = [0, -0, 1, -1, 2, 0.5, 2 ** 30 - 1, 2 ** 30, -(2 ** 30) - 1, 2 ** 31, 2 ** 32, 2 ** 53, Infinity, NaN];
const ATOMS = ["", "0", "1", "1,1", "a".repeat(300), `${"a".repeat(299)}b`, true, false, null, undefined, 0n, 1n];
const NAMES = ["x", "y", "z", "0", "constructor", "__proto__", '"; throw 1; "'];

const few = (item) => fc.array(item, { maxLength: 5 });
const bytes = few(fc.constantFrom(0, 1, 255));

/** Drawn from few parts, so that equal values and near misses are both common. */
export const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...NUMBERS, ...ATOMS),
    few(tie("value")),
    few(fc.tuple(fc.constantFrom(...NAMES), tie("value"))).map(Object.fromEntries),
    fc
      .tuple(fc.constantFrom(Uint8Array, Int8Array, Int32Array, Float64Array), bytes)
      .map(([kind, all]) => kind.from(all)),
    few(fc.constantFrom(0, 31, 32, 100)).map((members) => members.reduce((set, each) => set.add(each), new BitSet())),
    fc.tuple(bytes, fc.boolean()).map(([codes, isRow]) => {
      const [width, height] = isRow ? [codes.length, 1] : [1, codes.length];
      return new Grid(width, height, Uint8Array.from(codes));
    }),
  ),
}));

/** The same contents, with every object's fields in the opposite order. */
export function reordered(value) {
  if (Array.isArray(value)) return value.map(reordered);
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([name, field]) => [name, reordered(field)])
      .reverse(),
  );
}
