import { expect, test } from "vitest";
import { Graph, toDot } from "./index.ts";

test("weights label the edges unless a style says otherwise", () => {
  const graph = Graph.from(
    [
      [1, "1", 5],
      ["1", 1, 7],
    ],
    { directed: true },
  );
  const dot = toDot(graph, {
    graph: { layout: "neato" },
    node: (node) => ({ shape: node === 1 ? "box" : undefined }),
    edge: ({ id }) => (id === 0 ? { penwidth: 3 } : { label: undefined }),
  });
  expect(dot.split("\n")).toEqual([
    "digraph {",
    '  graph [layout="neato"];',
    '  0 [label="1", shape="box"];',
    '  1 [label="1"];',
    '  0 -> 1 [label="5", penwidth="3"];',
    "  1 -> 0;",
    "}",
    "",
  ]);
});

test("names stay text", () => {
  const graph = new Graph({ nodes: ['"]; x [\\N &lt;\n\u001b\\'] });
  expect(toDot(graph)).toBe('graph {\n  0 [label="\\"]; x [\\\\N &amp;lt;\\n\ufffd\\\\"];\n}\n');
});
