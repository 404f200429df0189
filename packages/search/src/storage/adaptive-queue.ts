// A bucket queue (Dial's algorithm) with a binary heap for whatever does not suit buckets. An item goes in a bucket if
// its priority is a whole number a little above the last one popped, and in the heap otherwise. `pop` takes the lesser
// of the two fronts, so any priorities are popped in order, and small whole ones in constant time.

import { HeapQueue } from "./heap-queue.ts";
import type { Queue } from "./queue.ts";
import { doubled, integers, NO_INTEGERS } from "./typed-arrays.ts";

const MOST_BUCKETS = 2 ** 14;
/** More buckets than this for each item, and stepping over the empty ones costs more than a heap does. */
const BUCKETS_PER_ITEM = 16;
/** With so few items, a heap is as fast. */
const FEW_ITEMS = 8;
const MOST_BASE = 2 ** 30;

// A bucket is a linked stack. A link is two words, and is known by its offset; the one at 0 is the end of every list.
const ITEM = 0;
const NEXT = 1;
const LINK_WORDS = 2;
const END = 0;

export class AdaptiveQueue implements Queue {
  readonly #heap = new HeapQueue();
  /** The first link of each bucket. The length is a power of two, and a priority's bucket is its low bits. */
  #ring = NO_INTEGERS;
  #links = NO_INTEGERS;
  #linksUsed = LINK_WORDS;
  #freeLink = END;
  /** The ring holds priorities from `base` to below `base` plus its length, and none below `lowest`. */
  #base = 0;
  #lowest = 0;
  #inRing = 0;
  #size = 0;

  push(item: number, priority: number): void {
    const step = priority - this.#base;
    const suitsBuckets = step >>> 0 === step && step < BUCKETS_PER_ITEM * (this.#size - FEW_ITEMS);
    this.#size++;
    if (suitsBuckets && step < MOST_BUCKETS) {
      if (step >= this.#ring.length) this.#widenRing(step);
      this.#pushToRing(item, priority | 0);
    } else this.#heap.push(item, priority);
  }

  pop(): number | undefined {
    if (this.#size === 0) return undefined;
    const leastInHeap = this.#size > this.#inRing ? this.#heap.leastPriority() : Infinity;
    this.#size--;
    if (this.#inRing > 0 && this.#leastInRing() <= leastInHeap) return this.#popFromRing();
    if (leastInHeap > this.#base && leastInHeap < MOST_BASE) this.#base = leastInHeap | 0;
    return this.#heap.pop();
  }

  leastPriority(): number {
    return Math.min(this.#heap.leastPriority(), this.#inRing > 0 ? this.#leastInRing() : Infinity);
  }

  #leastInRing(): number {
    const ring = this.#ring;
    let priority = this.#lowest;
    while (ring[priority & (ring.length - 1)] === END) priority++;
    this.#lowest = priority;
    return priority;
  }

  #pushToRing(item: number, priority: number): void {
    const link = this.#takeLink();
    const bucket = priority & (this.#ring.length - 1);
    this.#links[link + ITEM] = item;
    this.#links[link + NEXT] = this.#ring[bucket];
    this.#ring[bucket] = link;
    if (this.#inRing++ === 0 || priority < this.#lowest) this.#lowest = priority;
  }

  #popFromRing(): number {
    const links = this.#links;
    const bucket = this.#lowest & (this.#ring.length - 1);
    const link = this.#ring[bucket];
    this.#ring[bucket] = links[link + NEXT];
    links[link + NEXT] = this.#freeLink;
    this.#freeLink = link;
    this.#inRing--;
    if (this.#lowest < MOST_BASE) this.#base = this.#lowest;
    return links[link + ITEM];
  }

  #takeLink(): number {
    const link = this.#freeLink;
    if (link !== END) {
      this.#freeLink = this.#links[link + NEXT];
      return link;
    }
    if (this.#linksUsed >= this.#links.length) this.#links = this.#links.length ? doubled(this.#links) : integers(64);
    this.#linksUsed += LINK_WORDS;
    return this.#linksUsed - LINK_WORDS;
  }

  #widenRing(step: number): void {
    const old = this.#ring;
    const ring = integers(2 << (32 - Math.clz32(step)));
    for (let priority = this.#base; priority < this.#base + old.length; priority++) {
      ring[priority & (ring.length - 1)] = old[priority & (old.length - 1)];
    }
    this.#ring = ring;
  }
}
