import { bitCount, lowestBit } from "./mask.ts";

/** A double holds 53 bits exactly: the first word, and this many of the second. */
const SPARE_KEY_BITS = 21;

/**
 * A set of whole numbers below 2^32, at one bit each. It grows as needed. Member `n` is bit `n % 32` of word `n / 32`.
 * Methods named as `Set`'s behave as `Set`'s do; the algebra that works in place ends in `All`.
 */
export class BitSet implements Iterable<number> {
  #words: Int32Array = new Int32Array(2);

  constructor(members?: Iterable<number>) {
    if (members !== undefined) for (const member of members) this.add(member);
  }

  /** An empty set that need not grow for members below `capacity`. */
  static withCapacity(capacity: number): BitSet {
    if (!Number.isInteger(capacity) || capacity < 0 || capacity > 2 ** 32) {
      throw refusal("A BitSet's capacity is a whole number up to 2^32", capacity);
    }
    const set = new BitSet();
    set.#reserve(Math.ceil(capacity / 32));
    return set;
  }

  /** The number of members, counted afresh each time. */
  get size(): number {
    const words = this.#words;
    let count = 0;
    for (let at = 0; at < words.length; at++) count += bitCount(words[at]);
    return count;
  }

  has(member: number): boolean {
    const at = member >>> 5;
    return member >>> 0 === member && at < this.#words.length && (this.#words[at] & (1 << member)) !== 0;
  }

  add(member: number): this {
    const at = this.#wordFor(member);
    this.#words[at] |= 1 << member;
    return this;
  }

  /** Adds a member, and tells whether it was there already. */
  testAndSet(member: number): boolean {
    const at = this.#wordFor(member);
    const before = this.#words[at];
    this.#words[at] = before | (1 << member);
    return (before & (1 << member)) !== 0;
  }

  toggle(member: number): this {
    const at = this.#wordFor(member);
    this.#words[at] ^= 1 << member;
    return this;
  }

  delete(member: number): boolean {
    const at = member >>> 5;
    if (member >>> 0 !== member || at >= this.#words.length) return false;
    const before = this.#words[at];
    this.#words[at] = before & ~(1 << member);
    return (before & (1 << member)) !== 0;
  }

  clear(): void {
    this.#words.fill(0);
  }

  clone(): BitSet {
    const copy = new BitSet();
    copy.#words = this.#words.slice();
    return copy;
  }

  /** Union, in place. */
  addAll(other: BitSet): this {
    const theirs = other.#words;
    const words = this.#reserve(theirs.length);
    for (let at = 0; at < theirs.length; at++) words[at] |= theirs[at];
    return this;
  }

  /** Intersection, in place. */
  retainAll(other: BitSet): this {
    const words = this.#words;
    const theirs = other.#words;
    const shared = Math.min(words.length, theirs.length);
    for (let at = 0; at < shared; at++) words[at] &= theirs[at];
    if (shared < words.length) words.fill(0, shared);
    return this;
  }

  /** Difference, in place. */
  deleteAll(other: BitSet): this {
    const words = this.#words;
    const theirs = other.#words;
    const shared = Math.min(words.length, theirs.length);
    for (let at = 0; at < shared; at++) words[at] &= ~theirs[at];
    return this;
  }

  /** Symmetric difference, in place. */
  toggleAll(other: BitSet): this {
    const theirs = other.#words;
    const words = this.#reserve(theirs.length);
    for (let at = 0; at < theirs.length; at++) words[at] ^= theirs[at];
    return this;
  }

  union(other: BitSet): BitSet {
    return this.clone().addAll(other);
  }

  intersection(other: BitSet): BitSet {
    return this.clone().retainAll(other);
  }

  difference(other: BitSet): BitSet {
    return this.clone().deleteAll(other);
  }

  symmetricDifference(other: BitSet): BitSet {
    return this.clone().toggleAll(other);
  }

  /** Counts the common members without building their set. */
  intersectionSize(other: BitSet): number {
    const words = this.#words;
    const theirs = other.#words;
    const shared = Math.min(words.length, theirs.length);
    let count = 0;
    for (let at = 0; at < shared; at++) count += bitCount(words[at] & theirs[at]);
    return count;
  }

  isSubsetOf(other: BitSet): boolean {
    const words = this.#words;
    const theirs = other.#words;
    const used = this.#usedWords();
    if (used > theirs.length) return false;
    for (let at = 0; at < used; at++) if ((words[at] & ~theirs[at]) !== 0) return false;
    return true;
  }

  isSupersetOf(other: BitSet): boolean {
    return other.isSubsetOf(this);
  }

  isDisjointFrom(other: BitSet): boolean {
    const words = this.#words;
    const theirs = other.#words;
    const shared = Math.min(words.length, theirs.length);
    for (let at = 0; at < shared; at++) if ((words[at] & theirs[at]) !== 0) return false;
    return true;
  }

  equals(other: BitSet): boolean {
    return this.isSubsetOf(other) && other.isSubsetOf(this);
  }

  /** A value that two sets share exactly when they are equal: their bits as a number if all are below 53, else text. */
  key(): number | string {
    const words = this.#words;
    const used = this.#usedWords();
    if (used <= 2 && words[1] >>> SPARE_KEY_BITS === 0) return words[1] * 2 ** 32 + (words[0] >>> 0);
    let text = "";
    for (let at = 0; at < used; at++) text += String.fromCharCode(words[at] & 0xffff, words[at] >>> 16);
    return text;
  }

  /** Calls `visit` with each member, rising. */
  forEach(visit: (member: number) => void): void {
    const words = this.#words;
    for (let at = 0; at < words.length; at++) {
      for (let rest = words[at]; rest !== 0; rest &= rest - 1) visit(at * 32 + lowestBit(rest));
    }
  }

  /** The members, rising. */
  [Symbol.iterator](): IterableIterator<number> {
    return new Members(this.#words);
  }

  /** Every subset, each a set of its own, in the order of binary counting. */
  *subsets(): Generator<BitSet, void> {
    const members = [...this];
    const subset = new BitSet();
    for (;;) {
      yield subset.clone();
      let digit = 0;
      while (digit < members.length && subset.delete(members[digit])) digit++;
      if (digit === members.length) return;
      subset.add(members[digit]);
    }
  }

  #usedWords(): number {
    let used = this.#words.length;
    while (used > 0 && this.#words[used - 1] === 0) used--;
    return used;
  }

  /** The place of a member's word, which exists afterwards. */
  #wordFor(member: number): number {
    if (member >>> 0 !== member) throw refusal("A BitSet holds whole numbers below 2^32", member);
    const at = member >>> 5;
    if (at >= this.#words.length) this.#reserve(Math.min(Math.max(at + 1, 2 * this.#words.length), 2 ** 27));
    return at;
  }

  #reserve(wordCount: number): Int32Array {
    if (wordCount > this.#words.length) {
      const grown = new Int32Array(wordCount);
      grown.set(this.#words);
      this.#words = grown;
    }
    return this.#words;
  }
}

/** An iterator written out, because the engine can inline this `next` and cannot inline a generator's. */
class Members implements IterableIterator<number> {
  readonly #words: Int32Array;
  #at = -1;
  #rest = 0;

  constructor(words: Int32Array) {
    this.#words = words;
  }

  next(): IteratorResult<number> {
    let rest = this.#rest;
    while (rest === 0 && this.#at + 1 < this.#words.length) rest = this.#words[++this.#at];
    this.#rest = rest & (rest - 1);
    return { done: rest === 0, value: this.#at * 32 + lowestBit(rest) } as IteratorResult<number>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** A whole number that is only too large has reached a limit, and the error's `code` says so. Any other is a mistake. */
function refusal(rule: string, number: number): RangeError {
  const error = new RangeError(`${rule}, not ${number}`);
  return Number.isInteger(number) && number > 0 ? Object.assign(error, { code: "SIZE_LIMIT" }) : error;
}
