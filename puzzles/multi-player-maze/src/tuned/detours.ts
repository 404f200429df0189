// A detour is an augmenting path of the flow, told in the maze's words. A straggler, whose plan does not end on a goal,
// looks for a way to a free one. It may walk, oust another player, or retrace its steps (see spans.ts), and after an
// ousting it is the other player who searches on. These are all the arcs of the residual network, so a search that
// fails proves that no change of plans gets one more player home by the deadline.
//
// Waiting in vacant time and retracing a wait are always possible. So a vacant spell is reached from some time on and a
// visit up to some time, one mark for each spell records that, and a state covers a whole span of times.

import type { Cell, Grid } from "@switchback/grid";
import { sidesOf } from "../maze.ts";
import { Agenda, EMPTY } from "./agenda.ts";
import { type FreeGoals, WALL } from "./free-goals.ts";
import type { Memory } from "./memory.ts";
import { NO_SPAN, OUST, RETRACE, type Span, Spans, WALK } from "./spans.ts";
import { FOREVER, NEXT, type Spell, type Timetable } from "./timetable.ts";

/** Any detour will do, so nearing a goal counts for more than being early. */
const DISTANCE_WEIGHT = 5;

/** What a search may change. Only a search of all times from 0, that is not queueing, is sure to miss nothing. */
export interface Scope {
  readonly since: number;
  readonly deadline: number;
  /** Enter each cell once, after all who pass through it, and never retrace a move. */
  readonly isQueueing: boolean;
}

export class Detours {
  readonly spans: Spans;
  /** The spans expanded by all searches. */
  states = 0;
  readonly #table: Timetable;
  readonly #distance: Int32Array;
  readonly #sides: Int32Array;
  readonly #agenda: Agenda;
  #scope: Scope = { since: 0, deadline: 0, isQueueing: false };
  #found = NO_SPAN;

  constructor(grid: Grid, table: Timetable, free: FreeGoals, memory: Memory) {
    this.spans = new Spans(memory);
    this.#table = table;
    this.#distance = free.distance;
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#agenda = new Agenda(memory);
  }

  /** Searches the unmarked times, and marks all that it reaches. Returns the span on a free goal, or `NO_SPAN`. */
  find(straggler: Cell, scope: Scope): Span {
    this.#scope = scope;
    this.#found = NO_SPAN;
    this.spans.count = 0;
    this.#agenda.clear();
    this.#reachVisit(RETRACE, straggler, this.#table.lastSpell(straggler), scope.deadline, NO_SPAN);
    while (this.#found === NO_SPAN) {
      const span = this.#agenda.pop();
      if (span === EMPTY) break;
      this.#expand(span);
    }
    return this.#found;
  }

  /** Takes back the last search's marks. With `keepDeadEnds`, branches that it tried in full stay marked. */
  unmark(keepDeadEnds: boolean): void {
    const { spans } = this;
    for (let span = spans.count - 1; span >= 0; span--) {
      if (keepDeadEnds && spans.isSpent(span)) continue;
      if (span > 0) spans.setSpent(spans.parent(span), false);
      this.#table.setMark(spans.spell(span), spans.kind(span) === WALK ? spans.last(span) + 1 : spans.first(span) - 1);
    }
  }

  #expand(span: Span): void {
    const { spans } = this;
    const table = this.#table;
    const { since, deadline, isQueueing } = this.#scope;
    const cell = spans.cell(span);
    const spell = spans.spell(span);
    this.states++;
    spans.setSpent(span, true);

    const first = spans.first(span);
    if (first < table.begin(spell) && first >= since && !isQueueing) {
      const origin = table.origin(spell);
      this.#reachVisit(RETRACE, origin, table.spellAt(origin, first), first, span);
    }

    const firstArrival = Math.max(first, table.begin(spell), since) + 1;
    const lastArrival = Math.min(spans.last(span) + 1, deadline);
    if (firstArrival > lastArrival) return;
    if (lastArrival === table.end(spell)) this.#enter(cell, lastArrival, lastArrival, span);
    for (let side = 0; side < 4; side++) {
      const next = cell + this.#sides[side];
      if (this.#distance[next] !== WALL) this.#enter(next, firstArrival, lastArrival, span);
    }
  }

  /** Steps onto a cell at every time from `first` to `last`. */
  #enter(cell: Cell, first: number, last: number, parent: Span): void {
    const table = this.#table;
    let spell = this.#scope.isQueueing ? table.lastSpell(cell) : table.spellAt(cell, first);
    for (; table.begin(spell) <= last; spell += NEXT) {
      if (table.isVacant(spell)) this.#reachVacancy(cell, spell, Math.max(first, table.begin(spell)), parent);
      else this.#reachVisit(OUST, cell, spell, Math.min(last, table.end(spell) - 1) - 1, parent);
    }
  }

  #reachVacancy(cell: Cell, spell: Spell, first: number, parent: Span): void {
    const table = this.#table;
    const mark = table.mark(spell);
    if (first >= mark || (this.#scope.isQueueing && mark < FOREVER)) return;
    table.setMark(spell, first);
    const span = this.spans.add(WALK, cell, spell, first, Math.min(mark, table.end(spell)) - 1, parent);
    this.#schedule(span, cell, first);
    if (this.#distance[cell] === 0 && table.end(spell) === FOREVER) this.#found = span;
  }

  #reachVisit(kind: number, cell: Cell, spell: Spell, last: number, parent: Span): void {
    const table = this.#table;
    const mark = table.mark(spell);
    if (last <= mark) return;
    table.setMark(spell, last);
    const first = Math.max(mark + 1, table.begin(spell) - 1);
    this.#schedule(this.spans.add(kind, cell, spell, first, last, parent), cell, first);
  }

  #schedule(span: Span, cell: Cell, time: number): void {
    const distance = this.#distance[cell];
    const { since, isQueueing } = this.#scope;
    this.#agenda.push(span, isQueueing ? distance : DISTANCE_WEIGHT * distance + Math.max(time - since, 0));
  }
}
