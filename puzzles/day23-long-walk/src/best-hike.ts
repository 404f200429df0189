import { type Context, Declined, type Outcome } from "@switchback/puzzle";
import type { Junctions } from "./junctions.ts";
import { MAX_RECURSION } from "./limits.ts";
import type { Hike } from "./trails.ts";

/** The corridors that a depth-first search is following, by their ids, and the longest hike that it has found. */
export class BestHike {
  readonly route: number[] = [];
  longest = -Infinity;
  #longestRoute: number[] = [];
  #states = 0;
  readonly #report: Context["report"];

  constructor(report: Context["report"]) {
    this.#report = report;
  }

  /** To be called at every junction that the search reaches. */
  arrive(): void {
    if (this.route.length > MAX_RECURSION) throw new Declined(`more than ${MAX_RECURSION} junctions on one hike`);
    if (++this.#states % 65_536 === 0) this.#report({ states: this.#states });
  }

  /** To be called when the route has reached the end. */
  finish(length: number): void {
    if (length <= this.longest) return;
    this.longest = length;
    this.#longestRoute = [...this.route];
  }

  result({ hikeAlong }: Junctions): Outcome<Hike> {
    this.#report({ states: this.#states });
    if (this.longest === -Infinity) return undefined;
    return { answer: this.longest, solution: () => hikeAlong(this.#longestRoute) };
  }
}
