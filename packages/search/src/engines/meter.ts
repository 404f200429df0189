import { checkCount } from "../checks.ts";
import { WorkLimitError } from "../errors.ts";
import type { LimitAndProgress, Stats } from "../space.ts";

const STATES_PER_REPORT = 4096;

/** The counts that a search keeps for itself, read only when they are asked for. */
type OtherCounts = { stored: number; expanded?: number };

/**
 * Counts a search's work, enforces its `limit` and calls its `progress`. Each visit costs one comparison, with
 * `checkpoint`: the count at which the next report is due or the limit is reached, whichever comes first.
 */
export class Meter {
  states = 0;
  expanded = 0;
  /** Whether the search is under way, so that any call to it comes from one of its own callbacks. */
  isRunning = false;
  private checkpoint = 0;
  private nextReport = STATES_PER_REPORT;
  /** The meters, this one among them, of the engines that work for one search. Most searches have only one. */
  private sharingMeters: Meter[] | undefined;
  declare private readonly options: LimitAndProgress;
  declare private readonly otherCounts: () => OtherCounts;

  constructor(options: LimitAndProgress, otherCounts: () => OtherCounts) {
    checkCount("limit", options.limit);
    this.options = options;
    this.otherCounts = otherCounts;
    this.checkpoint = this.nextCheckpoint();
  }

  get stats(): Stats {
    const total = { states: 0, expanded: 0, stored: 0 };
    for (const meter of this.sharingMeters ?? [this]) {
      const { stored, expanded = meter.expanded } = meter.otherCounts();
      total.states += meter.states;
      total.expanded += expanded;
      total.stored += stored;
    }
    return total;
  }

  /** From now on the two meters report their work together, and it counts towards one limit. */
  shareWith(other: Meter): void {
    this.sharingMeters ??= [this];
    this.sharingMeters.push(other);
    other.sharingMeters = this.sharingMeters;
  }

  /** Call this before counting further, whenever another meter that shares the limit may have used some of it. */
  catchUp(): void {
    if (this.sharingMeters !== undefined) this.checkpoint = this.nextCheckpoint();
  }

  /** Marks the search as running. The caller clears `isRunning` when it stops. */
  begin(): void {
    if (this.isRunning) {
      throw new Error("A search cannot go on from inside one of its own callbacks: start another search there");
    }
    this.isRunning = true;
  }

  /**
   * Call this before removing a state from the queue. Then a search that throws at its limit has lost no state, and
   * throws again if it is resumed.
   */
  countVisit(): void {
    if (this.states === this.checkpoint) this.passCheckpoint();
    this.states++;
  }

  report(): void {
    this.options.progress?.(this.stats);
  }

  private passCheckpoint(): void {
    this.report();
    if (this.statesLeft() === 0) throw new WorkLimitError(this.stats.states);
    this.nextReport = this.states + STATES_PER_REPORT;
    this.checkpoint = this.nextCheckpoint();
  }

  private nextCheckpoint(): number {
    return Math.min(this.nextReport, this.states + this.statesLeft());
  }

  private statesLeft(): number {
    const used = this.sharingMeters?.reduce((sum, { states }) => sum + states, 0) ?? this.states;
    return (this.options.limit ?? Infinity) - used;
  }
}
