import { checkCount } from "../checks.ts";
import { WorkLimitError } from "../errors.ts";
import type { Stats, Watch } from "../space.ts";

const STATES_PER_REPORT = 4096;

/** The counts that a search keeps for itself, read only when they are asked for. */
type OtherCounts = { stored: number; expanded?: number };

/** Counts a search's work. The limit and the progress reports together cost one comparison a state. */
export class Meter {
  states = 0;
  expanded = 0;
  /** Whether the search is under way, so that any call to it comes from one of its own callbacks. */
  isRunning = false;
  private checkpoint = 0;
  private nextReport = STATES_PER_REPORT;
  /** The meters, this one among them, of the engines that work for one search. Most searches have only one. */
  private team: Meter[] | undefined;
  declare private readonly watch: Watch;
  declare private readonly otherCounts: () => OtherCounts;

  constructor(watch: Watch, otherCounts: () => OtherCounts) {
    checkCount("limit", watch.limit);
    this.watch = watch;
    this.otherCounts = otherCounts;
    this.checkpoint = this.nextCheckpoint();
  }

  get stats(): Stats {
    const total = { states: 0, expanded: 0, stored: 0 };
    for (const meter of this.team ?? [this]) {
      const { stored, expanded = meter.expanded } = meter.otherCounts();
      total.states += meter.states;
      total.expanded += expanded;
      total.stored += stored;
    }
    return total;
  }

  /** From now on the two meters report their work together, and it counts towards one limit. */
  shareWith(other: Meter): void {
    this.team ??= [this];
    this.team.push(other);
    other.team = this.team;
  }

  /** Call this before counting on, whenever a meter that shares the limit may have used some of it. */
  catchUp(): void {
    if (this.team !== undefined) this.checkpoint = this.nextCheckpoint();
  }

  /** Marks the search as running. The caller clears `isRunning` when it stops. */
  begin(): void {
    if (this.isRunning) {
      throw new Error("A search cannot go on from inside one of its own callbacks: start another search there");
    }
    this.isRunning = true;
  }

  /** Call this before taking a state, so that a search that has thrown has lost nothing and throws again. */
  countVisit(): void {
    if (this.states === this.checkpoint) this.passCheckpoint();
    this.states++;
  }

  report(): void {
    this.watch.progress?.(this.stats);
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
    const used = this.team?.reduce((sum, { states }) => sum + states, 0) ?? this.states;
    return (this.watch.limit ?? Infinity) - used;
  }
}
