import { connectRunner } from "@switchback/puzzle/channel";
import { afterEach, expect, test, vi } from "vitest";
import { Graph } from "./graph.ts";
import { showGraph } from "./show-graph.ts";

afterEach(() => connectRunner(undefined));

test("the viewer gets DOT in which the title and the names are text", () => {
  const viewer = vi.fn();
  connectRunner({ showGraph: viewer });
  showGraph(Graph.fromAdjacency({ '"];': ["&lt;"] }), 'a "\\N"');
  const [[dot]] = viewer.mock.calls;
  for (const label of ['"a \\"\\\\N\\""', '"\\"];"', '"&amp;lt;"']) expect(dot).toContain(`label=${label}`);
});

test("with no viewer the graph is not read", () => {
  const graph = Graph.fromAdjacency({ a: ["b"] });
  const edges = vi.spyOn(graph, "edges");
  showGraph(graph);
  expect(edges).not.toHaveBeenCalled();
});
