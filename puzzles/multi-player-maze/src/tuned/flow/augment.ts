import { FOREVER, OUTSIDE, type Timetable } from "../storage/timetable.ts";
import { DISPLACE, NO_SPAN, type SearchTree, type Span, UNDO, WALK } from "./search-tree.ts";

/** Writes an augmenting path into the timetable, from the start to the span on a free goal. */
export function augment(table: Timetable, spans: SearchTree, found: Span): void {
  // Both lists run backwards, from the goal. Times are settled first, since changing the table moves its intervals.
  const path = [found];
  const exits = [FOREVER - 1];
  for (let child = found; spans.parent(child) !== NO_SPAN; child = spans.parent(child)) {
    path.push(spans.parent(child));
    exits.push(exitTowards(child, exits[exits.length - 1], table, spans));
  }

  let origin = OUTSIDE;
  let entry = FOREVER;
  for (let index = path.length - 1; index >= 0; index--) {
    const span = path[index];
    const cell = spans.cell(span);
    const end = exits[index] + 1;
    if (spans.kind(span) === WALK) table.occupy(cell, entry, end, origin);
    if (spans.kind(span) === DISPLACE) table.handOver(cell, entry, origin);
    // Leaving before entering: whoever searches on from here gives up the time between.
    if (end < entry) table.vacate(cell, end);
    origin = cell;
    entry = end;
  }
}

/** The last time at which the searcher is in the parent of `child`: as early as can be, to leave room for others. */
function exitTowards(child: Span, childExit: number, table: Timetable, spans: SearchTree): number {
  if (spans.kind(child) === WALK) return spans.first(child) - 1;
  if (spans.kind(child) === UNDO) return spans.last(child);
  const parent = spans.parent(child);
  return Math.max(childExit, spans.first(parent), table.begin(spans.interval(parent)));
}
