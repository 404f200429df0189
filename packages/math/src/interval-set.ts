import { bisect } from "./bisect.ts";
import { expectExact } from "./exact.ts";

/** The integers from `first` to `last`, both included. */
export type Interval = readonly [first: number, last: number];

/** A set of integers, held as intervals. It never changes: each operation makes a new one. */
export class IntervalSet {
  /** In rising order, with a gap between each and the next. */
  readonly intervals: readonly Interval[];

  /** Takes pairs `[first, last]` in any order. They may overlap, and one with `last` below `first` is empty. */
  constructor(intervals: Iterable<readonly number[]> = []) {
    const merged: [number, number][] = [];
    for (const [first, last] of Array.from(intervals, checked).sort((a, b) => a[0] - b[0])) {
      if (first > last) continue;
      const previous = merged.at(-1);
      if (previous === undefined || first > previous[1] + 1) merged.push([first, last]);
      else previous[1] = Math.max(previous[1], last);
    }
    this.intervals = merged;
  }

  /** The number of integers. */
  get size(): number {
    const size = this.intervals.reduce((total, [first, last]) => total + (last - first + 1), 0);
    expectExact(size);
    return size;
  }

  /** The least member. As for `Math.min`, that of an empty set is `Infinity`. */
  get min(): number {
    return this.intervals.at(0)?.[0] ?? Infinity;
  }

  get max(): number {
    return this.intervals.at(-1)?.[1] ?? -Infinity;
  }

  has(value: number): boolean {
    if (typeof value !== "number")
      throw new RangeError(`an IntervalSet holds numbers, not the ${typeof value} ${value}`);
    const index = bisect(0, this.intervals.length - 1, (each) => this.intervals[each][1] >= value);
    return index !== undefined && this.intervals[index][0] <= value && Number.isInteger(value);
  }

  union(other: IntervalSet): IntervalSet {
    return new IntervalSet([...this.intervals, ...other.intervals]);
  }

  intersection(other: IntervalSet): IntervalSet {
    const [ours, theirs] = [this.intervals, other.intervals];
    const overlaps: Interval[] = [];
    for (let i = 0, j = 0; i < ours.length && j < theirs.length; ) {
      overlaps.push([Math.max(ours[i][0], theirs[j][0]), Math.min(ours[i][1], theirs[j][1])]);
      if (ours[i][1] < theirs[j][1]) i++;
      else j++;
    }
    return new IntervalSet(overlaps);
  }

  difference(other: IntervalSet): IntervalSet {
    const gaps: Interval[] = [];
    let next = this.min;
    for (const [first, last] of other.intervals) {
      if (next < first) gaps.push([next, first - 1]);
      next = Math.max(next, last + 1);
    }
    if (next <= this.max) gaps.push([next, this.max]);
    return this.intersection(new IntervalSet(gaps));
  }

  /** The set with `offset` added to every member. */
  shifted(offset: number): IntervalSet {
    expectExact(offset);
    return new IntervalSet(this.intervals.map(([first, last]) => [first + offset, last + offset]));
  }
}

function checked(pair: readonly number[]): readonly number[] {
  if (pair.length !== 2) throw new RangeError(`an interval is [first, last], not ${JSON.stringify(pair)}`);
  for (const end of pair) expectExact(end);
  return pair;
}
