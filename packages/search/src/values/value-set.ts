import { ValueMap } from "./value-map.ts";

/**
 * A `Set` whose members are compared by their contents. It stores those contents, and yields copies.
 *
 * @example new ValueSet([[1, 2]]).has([1, 2]); // true
 */
export class ValueSet<Value = unknown> implements Iterable<Value> {
  readonly #map = new ValueMap<Value, undefined>();

  constructor(values?: Iterable<Value> | null) {
    if (values) for (const value of values) this.add(value);
  }

  get size(): number {
    return this.#map.size;
  }

  has(value: Value): boolean {
    return this.#map.has(value);
  }

  add(value: Value): this {
    this.#map.set(value, undefined);
    return this;
  }

  delete(value: Value): boolean {
    return this.#map.delete(value);
  }

  clear(): void {
    this.#map.clear();
  }

  keys(): IterableIterator<Value> {
    return this.#map.keys();
  }

  values(): IterableIterator<Value> {
    return this.#map.keys();
  }

  *entries(): IterableIterator<[Value, Value]> {
    for (const value of this) yield [value, value];
  }

  [Symbol.iterator](): IterableIterator<Value> {
    return this.#map.keys();
  }

  forEach(visit: (value: Value, sameValue: Value, set: this) => void, thisArgument?: unknown): void {
    for (const value of this) visit.call(thisArgument, value, value, this);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): Set<Value> {
    return new Set(this);
  }
}
