export interface Options {
  /**
   * Roughly the most bytes to use. Past it, an error is thrown whose `code` is "MEMORY_LIMIT". The default is 2 GiB.
   */
  memoryLimit?: number;
  /** Is told, now and then and at the end, how many states have been expanded and the most edges that a cut has had. */
  report?: (counters: { states: number; widestCut: number }) => void;
}

class MemoryLimitError extends Error {
  override readonly name = "MemoryLimitError";
  readonly code = "MEMORY_LIMIT";
}

const MEBIBYTE = 2 ** 20;
const STATES_BETWEEN_REPORTS = 50_000;

/** Counts the work of one search for a longest path, and holds it to its memory limit. */
export class Effort {
  readonly #memoryLimit: number;
  readonly #report: Options["report"];
  #bytes = 0;
  #states = 0;
  #reportedStates = 0;
  #widestCut = 0;

  constructor({ memoryLimit = 2048 * MEBIBYTE, report }: Options) {
    this.#memoryLimit = memoryLimit;
    this.#report = report;
  }

  /** Call it before allocating, and with a negative count on letting go. */
  claim(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes <= this.#memoryLimit) return;
    const cause = this.#widestCut > 0 ? `up to ${this.#widestCut} edges cross its frontier` : "the graph is too large";
    throw new MemoryLimitError(`the longest path needs more memory, as ${cause}`);
  }

  /** Runs some work, and then lets go of all that it claimed. */
  borrowing<Result>(work: () => Result): Result {
    const before = this.#bytes;
    const result = work();
    this.#bytes = before;
    return result;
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
