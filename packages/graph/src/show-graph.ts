import { toDot } from "./dot.ts";
import type { Graph, Name } from "./graph.ts";

/** The runner keeps its way to draw under this key. It is global because each puzzle bundles its own copy of this file. */
const VIEWER: unique symbol = Symbol.for("switchback.graphViewer");

const scope = globalThis as { [VIEWER]?: (dot: string, title: string) => void };

/** Has the runner draw a graph to a file, and say where. In a benchmark, or without the runner, it does nothing. */
export function showGraph<Node extends Name>(graph: Graph<Node>, title = ""): void {
  scope[VIEWER]?.(toDot(graph, { graph: { label: title, labelloc: "top" } }), String(title));
}
