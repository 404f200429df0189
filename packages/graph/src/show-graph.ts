import { findRunner } from "@switchback/puzzle/channel";
import { toDot } from "./dot.ts";
import type { Graph, Name } from "./graph.ts";

/** Has the runner draw a graph to a file, and say where. In a benchmark, or without the runner, it does nothing. */
export function showGraph<Node extends Name>(graph: Graph<Node>, title = ""): void {
  findRunner()?.showGraph?.(toDot(graph, { graph: { label: title, labelloc: "top" } }));
}
