// Frontier dynamic programming. Nodes are done one at a time, and the edges between those done and those still to do
// form the cut. Within the done part, a path looks like a few separate fragments:
//
//           from ──┐   ┌───────┐
//     done         │   │   ╷   │
//     ─ ─ ─ ─ ─ ─ ─1─ ─2─ ─3─ ─4─ ─   the cut: 1 leads to a terminal, 2 and 4 are mates, 3 is unused
//     to do
//
// The rest of the path depends only on which edges of the cut are used, how they pair up, and which way they must be
// followed. That is a state, and of all the ways to reach one only the longest matters. A node is either left out, or
// joins exactly two ends: fragments that arrive, new edges, or a terminal. Joining the two ends of one fragment would
// close a loop, and joining the two terminals (the path's first and last nodes) completes it, unless a fragment is left
// over.
//
// Scores are lengths, with the prices of bound.ts moved from edges to nodes. The two are equal for a whole path.

import type { MemoryBudget } from "@switchback/puzzle";
import { type Arc, NONE, type Query, reverseOf } from "../mixed-graph.ts";
import { edgesUsedAt } from "./bound.ts";
import { type Entry, History } from "./history.ts";
import { Layer } from "./layer.ts";
import type { Schedule, Step } from "./schedule.ts";
import { canJoin, EITHER_WAY, type End, endOf, INWARD, mateOf, OUTWARD, type State, UNUSED } from "./state.ts";

/** A new edge at the node being done, seen as a fragment of its own. */
interface Opening {
  arc: Arc;
  end: End;
  reducedWeight: number;
}

/** A step of the schedule, with its weights turned into scores. */
export interface PricedStep {
  closing: Step["closing"];
  openings: Opening[];
  /** The end that the node supplies if it is the path's first or last, and otherwise `UNUSED`. */
  terminal: End;
  /** The node's price, once for each edge that a path uses at it. */
  nodeGain: number;
  /** The most that the score can gain in all later steps. */
  remainingBound: number;
}

export interface ScoredPath {
  score: number;
  /** The path's edges, in no order and either way round. */
  arcs: Arc[];
}

export function priceSteps(query: Query, schedule: Schedule, prices: Float64Array): PricedStep[] {
  const { graph, from, to } = query;
  let remainingBound = 0;
  const steps = schedule.steps.toReversed().map(({ node, closing, opening }): PricedStep => {
    const openings = opening.map(({ slot, arc, weight }) => ({
      arc,
      end: endOf(slot, !graph.allows(arc) ? INWARD : !graph.allows(reverseOf(arc)) ? OUTWARD : EITHER_WAY),
      reducedWeight: weight - prices[node] - prices[graph.target(arc)],
    }));
    const direction = !graph.hasOneWayEdge ? EITHER_WAY : node === from ? INWARD : OUTWARD;
    const terminal = node === from || node === to ? endOf(schedule.width + 1, direction) : UNUSED;
    const step = { closing, openings, terminal, nodeGain: edgesUsedAt(query, node) * prices[node], remainingBound };
    remainingBound = openings.reduce(
      (sum, { reducedWeight }) => sum + Math.max(0, reducedWeight),
      remainingBound + step.nodeGain,
    );
    return step;
  });
  return steps.reverse();
}

/** One pass over the nodes, in search of a path that scores at least `target`. */
export class Sweep {
  best: ScoredPath | undefined;
  layer: Layer;
  #next: Layer;
  #target: number;
  /** States that score less than this after the current step cannot reach the target. */
  #leastScore = -Infinity;
  readonly #state: State;
  readonly #history: History;

  constructor(state: State, target: number, budget: MemoryBudget) {
    this.#state = state;
    this.#target = target;
    this.#history = new History(budget);
    this.layer = new Layer(state.words.length, budget);
    this.#next = new Layer(state.words.length, budget);
    this.layer.lastEntries[this.layer.offer(state.words.fill(0), 0)] = NONE;
  }

  advance(step: PricedStep): void {
    const { layer } = this;
    this.#leastScore = this.#target - step.remainingBound;
    this.#next.clear();
    for (let index = 0; index < layer.size; index++) {
      this.#state.load(layer.states, index);
      this.#expand(step, layer.scores[index], layer.lastEntries[index]);
    }
    this.layer = this.#next;
    this.#next = layer;
    if (this.#history.needsCollection) this.#history.keepOnly(this.layer.lastEntries.subarray(0, this.layer.size));
  }

  /** Offers the next layer every way to do the node, from the state in `#state`. */
  #expand({ closing, openings, terminal, nodeGain }: PricedStep, score: number, lastEntry: Entry): void {
    const state = this.#state;
    let first = terminal;
    let second = UNUSED;
    for (let index = 0; index < closing.length; index++) {
      const slot = closing[index];
      const end = state.at(slot);
      if (end === UNUSED) continue;
      const closesLoop = mateOf(first) === slot;
      if (closesLoop || second !== UNUSED) return;
      if (first === UNUSED) first = end;
      else second = end;
      state.set(slot, UNUSED);
    }

    if (second !== UNUSED) {
      if (mateOf(first) === state.terminal && mateOf(second) === state.terminal)
        this.#finish(score + nodeGain, lastEntry);
      else this.#join(first, second, score + nodeGain, lastEntry, NONE, NONE);
    } else if (first !== UNUSED) {
      for (let index = 0; index < openings.length; index++) {
        const { arc, end, reducedWeight } = openings[index];
        this.#join(first, end, score + nodeGain + reducedWeight, lastEntry, arc, NONE);
      }
    } else {
      if (score >= this.#leastScore) this.#offer(score, lastEntry, NONE, NONE);
      this.#startFragments(openings, score + nodeGain, lastEntry);
    }
  }

  #startFragments(openings: readonly Opening[], score: number, lastEntry: Entry): void {
    for (let index = 1; index < openings.length; index++) {
      for (let earlier = 0; earlier < index; earlier++) {
        const one = openings[index];
        const other = openings[earlier];
        this.#join(one.end, other.end, score + one.reducedWeight + other.reducedWeight, lastEntry, one.arc, other.arc);
      }
    }
  }

  /** `arc` and `otherArc` are the new edges among the two ends. Their slots are left unused again afterwards. */
  #join(one: End, other: End, score: number, lastEntry: Entry, arc: Arc, otherArc: Arc): void {
    if (score < this.#leastScore || !canJoin(one, other)) return;
    this.#state.join(one, other);
    this.#offer(score, lastEntry, arc, otherArc);
    if (arc !== NONE) this.#state.set(mateOf(other), UNUSED);
    if (otherArc !== NONE) this.#state.set(mateOf(one), UNUSED);
  }

  #offer(score: number, lastEntry: Entry, arc: Arc, otherArc: Arc): void {
    const index = this.#next.offer(this.#state.words, score);
    if (index !== NONE)
      this.#next.lastEntries[index] = this.#history.extend(this.#history.extend(lastEntry, arc), otherArc);
  }

  #finish(score: number, lastEntry: Entry): void {
    if (score < this.#target || score === this.best?.score || this.#state.countUsed() > 0) return;
    this.best = { score, arcs: this.#history.arcsOf(lastEntry) };
    this.#target = score;
  }
}
