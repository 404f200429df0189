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

test("a record's label is one field, and a keyword can name an attribute", () => {
  const graph = new Graph({ nodes: ["a|b", "{c <d>"] });
  const lines = toDot(graph, { node: () => ({ shape: "record", Edge: "x|y" }) }).split("\n");
  expect(lines.slice(1, 3)).toEqual([
    '  0 [label="a\\|b", shape="record", "Edge"="x|y"];',
    '  1 [label="\\{c\\ \\<d\\>", shape="record", "Edge"="x|y"];',
  ]);
});
