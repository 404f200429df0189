import { MemoryBudget } from "@switchback/puzzle";

export interface Options {
  /**
   * Roughly the most bytes to use. Past it, an error is thrown whose `code` is "MEMORY_LIMIT". The default is 2 GiB.
   */
  memoryLimit?: number;
  /** Is told, now and then and at the end, how many states have been expanded and the most edges that a cut has had. */
  report?: (counters: { states: number; widestCut: number }) => void;
}

const DEFAULT_MEMORY_LIMIT = 2 ** 31;
const STATES_BETWEEN_REPORTS = 50_000;

/** The counters and the memory budget of one search for a longest path. */
export class Meter {
  readonly budget: MemoryBudget;
  readonly #report: Options["report"];
  #states = 0;
  #reportedStates = 0;
  #widestCut = 0;

  constructor({ memoryLimit = DEFAULT_MEMORY_LIMIT, report }: Options) {
    this.#report = report;
    this.budget = new MemoryBudget(memoryLimit, () => {
      const cause =
        this.#widestCut > 0 ? `up to ${this.#widestCut} edges cross its frontier` : "the graph is too large";
      return `the longest path needs more memory, as ${cause}`;
    });
  }

  noteCut(width: number): void {
    this.#widestCut = Math.max(this.#widestCut, width);
  }

  addStates(count: number): void {
    this.#states += count;
  }

  get isReportDue(): boolean {
    return this.#states - this.#reportedStates >= STATES_BETWEEN_REPORTS;
  }

  countStates(count: number): void {
    this.addStates(count);
    if (this.isReportDue) this.report();
  }

  report(): void {
    this.#reportedStates = this.#states;
    this.#report?.({ states: this.#states, widestCut: this.#widestCut });
  }
}
