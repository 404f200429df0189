// The search for an augmenting path. An unrouted player looks for a way to a free goal. It may walk, displace another
// player, or undo its own moves (see search-tree.ts), and after a displacement it is the other player who searches on.
// These are all the arcs of the residual network, so a search that fails proves that no change of plans routes one more
// player by the deadline.
//
// Waiting in vacant time and retracing a wait are always possible. So a vacant interval is reached from some time on and a
// visit up to some time, one mark for each interval records that, and a state covers a whole span of times.

import type { Cell, Grid } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { sidesOf } from "../../maze.ts";
import { BucketQueue, EMPTY } from "../storage/bucket-queue.ts";
import { type FreeGoals, WALL } from "../storage/free-goals.ts";
import { FOREVER, type Interval, NEXT, type Timetable } from "../storage/timetable.ts";
import { DISPLACE, NO_SPAN, SearchTree, type Span, UNDO, WALK } from "./search-tree.ts";

/** Any augmenting path will do, so nearing a goal counts for more than being early. */
const DISTANCE_WEIGHT = 10;
/** In the units of `FreeGoals.noteWork`. */
const WORK_PER_SPAN = 50;

/** What a search may change. Only a search of all times from 0, that is not greedy, is sure to miss nothing. */
export interface Scope {
  readonly since: number;
  readonly deadline: number;
  /** Enter each cell once, after all who pass through it, and never retrace a move. */
  readonly isGreedy: boolean;
}

export class AugmentingPaths {
  readonly spans: SearchTree;
  /** The spans expanded by all searches. */
  states = 0;
  readonly #table: Timetable;
  readonly #free: FreeGoals;
  #toAnyGoal: Int32Array;
  #toFreeGoal: Int32Array;
  readonly #sides: Int32Array;
  readonly #queue: BucketQueue;
  #scope: Scope = { since: 0, deadline: 0, isGreedy: false };
  #found = NO_SPAN;

  constructor(grid: Grid, table: Timetable, free: FreeGoals, memory: MemoryBudget) {
    this.spans = new SearchTree(memory);
    this.#table = table;
    this.#free = free;
    this.#toAnyGoal = free.toAnyGoal;
    this.#toFreeGoal = free.distance;
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#queue = new BucketQueue(memory);
  }

  /**
   * Searches the unmarked times, and marks all that it reaches. Returns the span on a free goal, or `NO_SPAN`.
   * `alongTrail` keeps it to one trail and that trail's goal: it has the steps left from each cell, or else `WALL`.
   */
  find(start: Cell, scope: Scope, alongTrail?: Int32Array): Span {
    this.#scope = scope;
    this.#toAnyGoal = alongTrail ?? this.#free.toAnyGoal;
    this.#toFreeGoal = alongTrail ?? this.#free.distance;
    this.#found = NO_SPAN;
    this.spans.count = 0;
    this.#queue.clear();
    // Ties go the other way each time, which spreads a crowd out. A greedy search does better in the others' tracks.
    if (!scope.isGreedy) this.#sides.reverse();
    this.#reachVisit(UNDO, start, this.#table.lastInterval(start), scope.deadline, NO_SPAN);
    while (this.#found === NO_SPAN) {
      const span = this.#queue.pop();
      if (span === EMPTY) break;
      this.#expand(span);
    }
    return this.#found;
  }

  /** Takes back the last search's marks. With `keepDeadEnds`, branches that it tried in full stay marked. */
  unmark(keepDeadEnds: boolean): void {
    const { spans } = this;
    for (let span = spans.count - 1; span >= 0; span--) {
      if (keepDeadEnds && spans.isExhausted(span)) continue;
      if (span > 0) spans.setExhausted(spans.parent(span), false);
      this.#table.setMark(
        spans.interval(span),
        spans.kind(span) === WALK ? spans.last(span) + 1 : spans.first(span) - 1,
      );
    }
  }

  #expand(span: Span): void {
    const { spans } = this;
    const table = this.#table;
    const { since, deadline, isGreedy } = this.#scope;
    const cell = spans.cell(span);
    const interval = spans.interval(span);
    this.states++;
    this.#free.noteWork(cell, WORK_PER_SPAN);
    spans.setExhausted(span, true);

    const first = spans.first(span);
    if (first < table.begin(interval) && first >= since && !isGreedy) {
      const origin = table.origin(interval);
      if (this.#toAnyGoal[origin] !== WALL)
        this.#reachVisit(UNDO, origin, table.intervalAt(origin, first), first, span);
    }

    const firstArrival = Math.max(first, table.begin(interval), since) + 1;
    const lastArrival = Math.min(spans.last(span) + 1, deadline);
    if (firstArrival > lastArrival) return;
    if (lastArrival === table.end(interval)) this.#enter(cell, lastArrival, lastArrival, span);
    for (let side = 0; side < 4; side++) {
      const next = cell + this.#sides[side];
      // Nobody goes where no goal, free or not, can be reached by the deadline.
      const toGoal = this.#toAnyGoal[next];
      if (toGoal === WALL || firstArrival + toGoal > deadline) continue;
      this.#enter(next, firstArrival, Math.min(lastArrival, deadline - toGoal), span);
    }
  }

  /** Steps onto a cell at every time from `first` to `last`. */
  #enter(cell: Cell, first: number, last: number, parent: Span): void {
    const table = this.#table;
    let interval = this.#scope.isGreedy ? table.lastInterval(cell) : table.intervalAt(cell, first);
    for (; table.begin(interval) <= last; interval += NEXT) {
      if (table.isVacant(interval)) this.#reachVacancy(cell, interval, Math.max(first, table.begin(interval)), parent);
      else this.#reachVisit(DISPLACE, cell, interval, Math.min(last, table.end(interval) - 1) - 1, parent);
    }
  }

  #reachVacancy(cell: Cell, interval: Interval, first: number, parent: Span): void {
    const table = this.#table;
    const mark = table.mark(interval);
    if (first >= mark || (this.#scope.isGreedy && mark < FOREVER)) return;
    table.setMark(interval, first);
    const span = this.spans.add(WALK, cell, interval, first, Math.min(mark, table.end(interval)) - 1, parent);
    this.#schedule(span, cell, first);
    const isFreeGoal = this.#toFreeGoal[cell] === 0 && this.#free.isFree[cell] === 1;
    if (isFreeGoal && table.end(interval) === FOREVER) this.#found = span;
  }

  #reachVisit(kind: number, cell: Cell, interval: Interval, last: number, parent: Span): void {
    const table = this.#table;
    const mark = table.mark(interval);
    if (last <= mark) return;
    table.setMark(interval, last);
    const first = Math.max(mark + 1, table.begin(interval) - 1);
    this.#schedule(this.spans.add(kind, cell, interval, first, last, parent), cell, first);
  }

  #schedule(span: Span, cell: Cell, time: number): void {
    const distance = this.#toFreeGoal[cell];
    const { since, isGreedy } = this.#scope;
    this.#queue.push(span, isGreedy ? distance : DISTANCE_WEIGHT * distance + Math.max(time - since, 0));
  }
}
