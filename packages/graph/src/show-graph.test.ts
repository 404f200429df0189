import { afterEach, expect, test, vi } from "vitest";
import { Graph } from "./graph.ts";
import { showGraph } from "./show-graph.ts";

afterEach(() => vi.unstubAllGlobals());

test("the viewer gets DOT in which the title and the names are text", () => {
  const viewer = vi.fn();
  vi.stubGlobal(Symbol.for("switchback.graphViewer"), viewer);
  showGraph(Graph.fromAdjacency({ '"];': ["&lt;"] }), 'a "\\N"');
  const [[dot, title]] = viewer.mock.calls;
  expect(title).toBe('a "\\N"');
  for (const label of ['"a \\"\\\\N\\""', '"\\"];"', '"&amp;lt;"']) expect(dot).toContain(`label=${label}`);
});

test("with no viewer the graph is not read", () => {
  const graph = Graph.fromAdjacency({ a: ["b"] });
  const edges = vi.spyOn(graph, "edges");
  showGraph(graph);
  expect(edges).not.toHaveBeenCalled();
});
