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
  declare private readonly watch: Watch;
  declare private readonly otherCounts: () => OtherCounts;

  constructor(watch: Watch, otherCounts: () => OtherCounts) {
    checkCount("limit", watch.limit);
    this.watch = watch;
    this.otherCounts = otherCounts;
    this.checkpoint = this.nextCheckpoint();
  }

  get stats(): Stats {
    const { stored, expanded = this.expanded } = this.otherCounts();
    return { states: this.states, expanded, stored };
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
    if (this.states === this.watch.limit) throw new WorkLimitError(this.states);
    this.checkpoint = this.nextCheckpoint();
  }

  private nextCheckpoint(): number {
    const nextReport = this.states + STATES_PER_REPORT;
    return Math.min(nextReport, this.watch.limit ?? nextReport);
  }
}
