// The frontier programme. Nodes are done one at a time, and the edges between those done and those still to do form the
// cut. Within the done part, a path looks like a few separate strands:
//
//           from ──┐   ┌───────┐
//     done         │   │   ╷   │
//     ─ ─ ─ ─ ─ ─ ─1─ ─2─ ─3─ ─4─ ─   the cut: 1 leads to a terminal, 2 and 4 are mates, 3 is unused
//     to do
//
// The rest of the path depends only on which edges of the cut are used, how they pair up, and which way they must be
// followed. That is a state, and of all the ways to reach one only the longest matters. A node is either left out, or
// joins exactly two ends: strands that arrive, new edges, or a terminal. Joining the two ends of one strand would close
// a loop, and joining the two terminals (the path's first and last nodes) completes it, unless a strand is left over.
//
// Scores are lengths, with the prices of bound.ts moved from edges to nodes. The two are equal for a whole path.

import { edgesUsedAt } from "./bound.ts";
import { type Cut, canJoin, EITHER_WAY, type End, endOf, INWARD, mateOf, OUTWARD, UNUSED } from "./cut.ts";
import type { Effort } from "./effort.ts";
import { History, type Trail } from "./history.ts";
import { Layer } from "./layer.ts";
import { type Arc, NONE, reverseOf, type Trip } from "./mixed-graph.ts";
import type { Plan, Step } from "./plan.ts";

/** A new edge at the node being done, seen as a strand of its own. */
interface Opening {
  arc: Arc;
  end: End;
  surplus: number;
}

/** A step, with what the sweep needs to know of its node. */
export interface Visit {
  closing: Step["closing"];
  openings: Opening[];
  /** The end that the path's first or last node brings along. */
  terminal: End;
  /** What the score gains if the path comes here. */
  refund: number;
  /** The most that the score can gain in all later steps. */
  hope: number;
}

export interface Finished {
  score: number;
  /** The path's edges, in no order and either way round. */
  arcs: Arc[];
}

export function planVisits(trip: Trip, { steps, width }: Plan, prices: Float64Array): Visit[] {
  const { graph, from, to } = trip;
  let hope = 0;
  const visits = steps.toReversed().map(({ node, closing, opening }): Visit => {
    const openings = opening.map(({ slot, arc, weight }) => ({
      arc,
      end: endOf(slot, !graph.allows(arc) ? INWARD : !graph.allows(reverseOf(arc)) ? OUTWARD : EITHER_WAY),
      surplus: weight - prices[node] - prices[graph.target(arc)],
    }));
    const flow = !graph.hasOneWayEdge ? EITHER_WAY : node === from ? INWARD : OUTWARD;
    const terminal = node === from || node === to ? endOf(width + 1, flow) : UNUSED;
    const visit = { closing, openings, terminal, refund: edgesUsedAt(trip, node) * prices[node], hope };
    hope = openings.reduce((sum, { surplus }) => sum + Math.max(0, surplus), hope + visit.refund);
    return visit;
  });
  return visits.reverse();
}

/** One pass over the nodes, in search of a path that scores at least `target`. */
export class Sweep {
  best: Finished | undefined;
  layer: Layer;
  #next: Layer;
  #target: number;
  /** States that score less than this after the current step cannot reach the target. */
  #floor = -Infinity;
  readonly #cut: Cut;
  readonly #history: History;

  constructor(cut: Cut, target: number, effort: Effort) {
    this.#cut = cut;
    this.#target = target;
    this.#history = new History(effort);
    this.layer = new Layer(cut.words.length, effort);
    this.#next = new Layer(cut.words.length, effort);
    this.layer.trails[this.layer.offer(cut.words.fill(0), 0)] = NONE;
  }

  advance(visit: Visit): void {
    const { layer } = this;
    this.#floor = this.#target - visit.hope;
    this.#next.clear();
    for (let index = 0; index < layer.size; index++) {
      this.#cut.load(layer.states, index);
      this.#expand(visit, layer.scores[index], layer.trails[index]);
    }
    this.layer = this.#next;
    this.#next = layer;
    if (this.#history.isUntidy) this.#history.keepOnly(this.layer.trails.subarray(0, this.layer.size));
  }

  /** Offers the next layer every way to do the node, from the state in `#cut`. */
  #expand({ closing, openings, terminal, refund }: Visit, score: number, trail: Trail): void {
    const cut = this.#cut;
    let first = terminal;
    let second = UNUSED;
    for (let index = 0; index < closing.length; index++) {
      const slot = closing[index];
      const end = cut.at(slot);
      if (end === UNUSED) continue;
      const closesLoop = mateOf(first) === slot;
      if (closesLoop || second !== UNUSED) return;
      if (first === UNUSED) first = end;
      else second = end;
      cut.set(slot, UNUSED);
    }

    if (second !== UNUSED) {
      if (mateOf(first) === cut.terminal && mateOf(second) === cut.terminal) this.#finish(score + refund, trail);
      else this.#join(first, second, score + refund, trail, NONE, NONE);
    } else if (first !== UNUSED) {
      for (let index = 0; index < openings.length; index++) {
        const { arc, end, surplus } = openings[index];
        this.#join(first, end, score + refund + surplus, trail, arc, NONE);
      }
    } else {
      if (score >= this.#floor) this.#offer(score, trail, NONE, NONE);
      this.#startStrands(openings, score + refund, trail);
    }
  }

  #startStrands(openings: readonly Opening[], score: number, trail: Trail): void {
    for (let index = 1; index < openings.length; index++) {
      for (let earlier = 0; earlier < index; earlier++) {
        const one = openings[index];
        const other = openings[earlier];
        this.#join(one.end, other.end, score + one.surplus + other.surplus, trail, one.arc, other.arc);
      }
    }
  }

  /** `arc` and `otherArc` are the new edges among the two ends. Their slots are left unused again afterwards. */
  #join(one: End, other: End, score: number, trail: Trail, arc: Arc, otherArc: Arc): void {
    if (score < this.#floor || !canJoin(one, other)) return;
    this.#cut.join(one, other);
    this.#offer(score, trail, arc, otherArc);
    if (arc !== NONE) this.#cut.set(mateOf(other), UNUSED);
    if (otherArc !== NONE) this.#cut.set(mateOf(one), UNUSED);
  }

  #offer(score: number, trail: Trail, arc: Arc, otherArc: Arc): void {
    const index = this.#next.offer(this.#cut.words, score);
    if (index !== NONE) this.#next.trails[index] = this.#history.extend(this.#history.extend(trail, arc), otherArc);
  }

  #finish(score: number, trail: Trail): void {
    if (score < this.#target || score === this.best?.score || this.#cut.countUsed() > 0) return;
    this.best = { score, arcs: this.#history.arcsOf(trail) };
    this.#target = score;
  }
}
