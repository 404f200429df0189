import type { Trip } from "./mixed-graph.ts";
import { greedyOrder } from "./order.ts";

export function searchOrder({ graph, from }: Trip): number[] {
  return greedyOrder(graph, from, Infinity) ?? [];
}
