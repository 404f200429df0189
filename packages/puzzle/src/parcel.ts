// Values on their way to another thread. The structured clone that carries them turns an instance of any class into a
// plain object, in silence. So a parcel lists its grids and bit sets to be made again, and refuses every other class.
import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";

export interface Parcel {
  contents: [value: unknown];
  grids: Grid[];
  bitSets: [BitSet, members: number[]][];
}

const CLONED_WHOLE = /^(Date|RegExp|DataView|(Shared)?ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;
const CONTAINERS = [null, Object.prototype, Array.prototype, Map.prototype, Set.prototype];

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isContainer = (value: object): boolean => CONTAINERS.includes(Object.getPrototypeOf(value));

/** Throws an error that names the first part of the value which cannot be copied. */
export function pack(value: unknown, name = "data"): Parcel {
  const parcel: Parcel = { contents: [value], grids: [], bitSets: [] };
  const paths = new Map<unknown, string>([[value, name]]);
  for (const [each, path] of paths) {
    const kind = isObject(each) ? (each.constructor?.name ?? "object") : typeof each;
    if (isObject(each) && isContainer(each)) {
      for (const [key, part] of partsOf(each)) {
        const isPrimitive = !isObject(part) && typeof part !== "function" && typeof part !== "symbol";
        if (!isPrimitive && !paths.has(part))
          paths.set(part, typeof key === "number" ? `${path}[${key}]` : `${path}.${key}`);
      }
    } else if (each?.constructor === Grid) parcel.grids.push(each as Grid);
    else if (each?.constructor === BitSet) parcel.bitSets.push([each as BitSet, [...(each as BitSet)]]);
    else if (isObject(each) ? !CLONED_WHOLE.test(kind) : kind === "function" || kind === "symbol") {
      throw new TypeError(
        `${path} is a ${kind}, and only plain values, a Grid or a BitSet can be copied to another thread`,
      );
    }
  }
  return parcel;
}

function partsOf(container: object): Iterable<[key: number | string, part: unknown]> {
  if (container instanceof Map || container instanceof Set) return [...container].entries();
  return Array.isArray(container) ? container.entries() : Object.entries(container);
}

/** What the private fields of a `Grid` or a `BitSet` add to its public ones. It is `undefined` for any other value. */
export function privateContentsOf(value: object): unknown[] | undefined {
  const prototype = Object.getPrototypeOf(value);
  if (prototype === BitSet.prototype) return [...(value as BitSet)];
  return prototype === Grid.prototype ? [] : undefined;
}

/** Takes the clone of a parcel. */
export function unpack({ contents, grids, bitSets }: Parcel): unknown {
  if (grids.length + bitSets.length === 0) return contents[0];
  const made = new Map<unknown, unknown>();
  for (const grid of grids) made.set(grid, new Grid(grid.width, grid.height, grid.codes));
  for (const [bitSet, members] of bitSets) made.set(bitSet, new BitSet(members));

  const containers = new Set<object>([contents]);
  function remade(part: unknown): unknown {
    if (!made.has(part) && isObject(part) && isContainer(part)) containers.add(part);
    return made.get(part) ?? part;
  }
  for (const container of containers) {
    if (container instanceof Map || container instanceof Set) {
      const entries = [...container.entries()].map((entry) => entry.map(remade));
      container.clear();
      for (const [key, part] of entries) container instanceof Map ? container.set(key, part) : container.add(part);
    } else for (const [key, part] of Object.entries(container)) Reflect.set(container, key, remade(part));
  }
  return contents[0];
}
