// Random values, and the text that two of them share exactly when their contents are equal.

import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import fc from "fast-check";

export function canonical(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return `${typeof value} ${value}`;
  if (value instanceof Grid) return `Grid ${value.width} ${value.height} ${value.codes} ${canonical(value.tag)}`;
  if (value instanceof BitSet) return `BitSet ${[...value]} ${canonical(value.tag)}`;
  if (ArrayBuffer.isView(value)) return `${value.constructor.name}[${Array.from(value, canonical)}]`;
  const fields = Object.keys(value).map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`);
  return `${Array.isArray(value) ? `Array ${value.length}` : ""}{${fields.sort()}}`;
}

const NUMBERS = [0, -0, 1, -1, 2, 0.5, 2 ** 30 - 1, 2 ** 30, -(2 ** 30) - 1, 2 ** 31, 2 ** 32, 2 ** 53, Infinity, NaN];
const ATOMS = ["", "0", "1", "1,1", "a".repeat(300), `${"a".repeat(299)}b`, true, false, null, undefined, 0n, 1n];
/** Atoms that a `Map` hashes alike: by the low 64 bits, and by the length. */
const COLLIDING = [1n << 64n, 2n << 64n, -(1n << 64n), (1n << 96n) + 1n, "a".repeat(16_384), `${"a".repeat(16_383)}b`];
const NAMES = ["x", "y", "z", "0", "constructor", "__proto__", '"; throw 1; "'];

const few = (item) => fc.array(item, { maxLength: 5 });
/** Some are so many that they are stored as one atom. */
const bytes = fc
  .tuple(few(fc.constantFrom(0, 1, 255)), fc.nat(19))
  .map(([last, roll]) => (roll === 19 ? [...Array(1022).fill(128), ...last] : last));

/** Defines the fields, since assigning `__proto__` would set the prototype. */
const withFields = (value, fields) =>
  Object.defineProperties(value, Object.getOwnPropertyDescriptors(Object.fromEntries(fields)));

/** Near misses of the pairs `[0, 0]` to `[1, 1]`, and of an empty `Grid` or `BitSet`: with holes or added fields. */
export const valuesWithExtras = fc.oneof(
  fc
    .tuple(
      fc.tuple(fc.constantFrom(0, 1, undefined), fc.nat(1)),
      fc.subarray([0, 1]),
      fc.array(fc.tuple(fc.constantFrom("-1", "0.5", "tag", "__proto__"), fc.nat(1)), { maxLength: 2 }),
    )
    .map(([pair, holes, fields]) => {
      const items = [...pair];
      for (const index of holes) delete items[index];
      return withFields(items, fields);
    }),
  fc
    .tuple(fc.boolean(), fc.nat(1))
    .map(([isGrid, tag]) => Object.assign(isGrid ? new Grid(0, 0) : new BitSet(), { tag })),
);

/** Drawn from few parts, so that equal values and near misses are both common. */
export const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...NUMBERS, ...ATOMS, ...COLLIDING),
    few(tie("value")),
    valuesWithExtras,
    few(fc.tuple(fc.constantFrom(...NAMES), tie("value"))).map(Object.fromEntries),
    few(fc.tuple(fc.constantFrom("x", "y"), fc.nat(1))).map((fields) =>
      Object.assign(Object.create(null), Object.fromEntries(fields)),
    ),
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

/** Things that are no values, each with the name that a refusal must give. */
export const oddValues = fc
  .tuple(
    fc.constantFrom(
      [() => new Date(0), "Date"],
      [() => new Map(), "Map"],
      [() => new Set(), "Set"],
      [() => Object(1), "Number"],
      [() => new DataView(new ArrayBuffer(1)), "DataView"],
      [() => Math.abs, "function"],
      [() => Symbol("mark"), "symbol"],
      [() => Object.assign([1, 2], { tag: new Date(0) }), "Date"],
      [() => new (class Tagged extends Uint8Array {})(2), "Tagged"],
      [() => class Vector extends Array {}.of(1, 2), "Vector"],
      [() => new (class Maze extends Grid {})(1, 1), "Maze"],
      [() => Object.create({ inherited: 1 }), "instance"],
    ),
    fc.array(fc.boolean(), { maxLength: 3 }),
  )
  .map(([[make, name], nesting]) => [nesting.reduce((part, isItem) => (isItem ? [0, part] : { part }), make()), name]);

/** The same contents, with every object's fields in the opposite order. */
export function reordered(value) {
  if (Array.isArray(value))
    return withFields(
      value.map(reordered),
      Object.entries(value)
        .filter(([name]) => !/^\d+$/.test(name))
        .reverse(),
    );
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([name, field]) => [name, reordered(field)])
      .reverse(),
  );
}
