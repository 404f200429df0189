import { type MixedGraph, NONE } from "../mixed-graph.ts";
import { growth, statesAt } from "./cost.ts";

/** The start of an order, as a linked list from its end. */
type Nodes = { last: number; before: Nodes } | undefined;

interface Prefix {
  nodes: Nodes;
  width: number;
  cost: number;
  /** Equal for prefixes of the same nodes. A collision can only lose a candidate. */
  hash: number;
  isDone: Uint8Array;
  /** The nodes that could come next. */
  border: number[];
}

/** A prefix and one more node, rated but not yet copied. */
interface Extension {
  prefix: Prefix;
  node: number;
  width: number;
  cost: number;
}

/** Grows orders a node at a time, keeping the `beam` whose cuts are narrowest, and then cheapest so far. */
export function beamOrder(graph: MixedGraph, first: number, beam: number): number[] {
  const isDone = new Uint8Array(graph.nodeCount);
  let prefixes: Prefix[] = [{ nodes: undefined, width: 0, cost: 0, hash: 0, isDone, border: [first] }];
  for (let length = 0; length < graph.nodeCount; length++) {
    prefixes = extensionsOf(graph, prefixes)
      .sort((one, other) => one.width - other.width || one.cost - other.cost)
      .slice(0, beam)
      .map((extension) => extend(graph, extension));
  }
  const order: number[] = [];
  for (let { nodes } = prefixes[0]; nodes !== undefined; nodes = nodes.before) order.push(nodes.last);
  return order.reverse();
}

function extensionsOf(graph: MixedGraph, prefixes: readonly Prefix[]): Extension[] {
  const cheapest = new Map<number, Extension>();
  for (const prefix of prefixes) {
    const { isDone, border } = prefix;
    // Nothing is gained by putting off a node that does not widen the cut.
    const forced = border.length === 0 ? isDone.indexOf(0) : border.find((node) => growth(graph, isDone, node) <= 0);
    for (const node of forced === undefined ? border : [forced]) {
      const width = prefix.width + growth(graph, isDone, node);
      const cost = prefix.cost + statesAt(width);
      const hash = hashWith(prefix, node);
      if (cost < (cheapest.get(hash)?.cost ?? Infinity)) cheapest.set(hash, { prefix, node, width, cost });
    }
  }
  return [...cheapest.values()];
}

function extend(graph: MixedGraph, { prefix, node, width, cost }: Extension): Prefix {
  const isDone = prefix.isDone.slice();
  isDone[node] = 1;
  const border = prefix.border.filter((other) => other !== node);
  for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
    const next = graph.target(arc);
    if (isDone[next] === 0 && !border.includes(next)) border.push(next);
  }
  return { nodes: { last: node, before: prefix.nodes }, width, cost, hash: hashWith(prefix, node), isDone, border };
}

function hashWith({ hash }: Prefix, node: number): number {
  const bits = Math.imul(node + 1, 0x9e3779b1);
  return hash ^ Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
}
