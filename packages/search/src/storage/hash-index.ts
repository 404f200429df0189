import type { Index, Key } from "./indexes.ts";
import { IntegerTable } from "./integer-table.ts";
import { NO_INTEGERS } from "./typed-arrays.ts";

const MAP_CAPACITY = 2 ** 24;
const SMALL_KEYS = 2 ** 27;
/** At this many places for each key, an array takes about as much memory as the hash table. */
const MOST_PLACES_PER_KEY = 8;

const isInteger = (key: Key): key is number => Number.isSafeInteger(key);

/**
 * Takes any key, and more of them than the 2^24 that a `Map` holds. Integers go in a typed hash table, and the small
 * ones move to an array once they are crowded enough. The rest go in `Map`s, a new one whenever the last is full.
 */
export class HashIndex implements Index {
  // The array and the table hold each value plus one, so that the zeros of fresh memory mean "absent".
  #array = NO_INTEGERS;
  #table = new IntegerTable(5);
  #maps: Map<Key, number>[] | undefined;
  #smallKeyCount = 0;
  #largestSmallKey = 0;

  get(key: Key): number | undefined {
    if (!isInteger(key)) return this.#mapFor(key).get(key);
    const entry = this.#isInArray(key) ? this.#array[key] : this.#table.get(key);
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: Key, value: number): void {
    if (!isInteger(key)) {
      const map = this.#mapFor(key).set(key, value);
      if (map.size === MAP_CAPACITY && map === this.#maps?.at(-1)) this.#maps.push(new Map());
    } else if (this.#isInArray(key)) {
      if (this.#array[key] === 0) this.#smallKeyCount++;
      this.#array[key] = value + 1;
    } else if (this.#table.set(key, value + 1)) {
      if (key >= 0 && key < SMALL_KEYS) {
        this.#smallKeyCount++;
        this.#largestSmallKey = Math.max(this.#largestSmallKey, key);
      }
      if (this.#table.isFull) this.#makeRoom();
    }
  }

  #isInArray(key: number): boolean {
    return key >= 0 && key < this.#array.length;
  }

  /** The map that holds a key, or else the last. */
  #mapFor(key: Key): Map<Key, number> {
    this.#maps ??= [new Map()];
    const maps = this.#maps;
    let at = 0;
    while (at < maps.length - 1 && !maps[at].has(key)) at++;
    return maps[at];
  }

  /** Lengthens the array if that pays, and otherwise doubles the table. */
  #makeRoom(): void {
    const array = this.#array;
    const table = this.#table;
    const length = 2 ** (32 - Math.clz32(this.#largestSmallKey));
    const arrayPays = length > array.length && length <= MOST_PLACES_PER_KEY * this.#smallKeyCount;
    if (arrayPays) {
      this.#array = new Int32Array(length);
      this.#array.set(array);
    }
    this.#table = new IntegerTable(arrayPays ? table.slotBits : table.slotBits + 1);
    table.forEach((key, entry) => {
      if (this.#isInArray(key)) this.#array[key] = entry;
      else this.#table.set(key, entry);
    });
  }
}
