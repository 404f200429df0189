import { expect, test } from "vitest";
import { arcsOf, forAll, smallGraphs } from "./graphs.fixture.ts";
import { Graph, topologicalOrder } from "./index.ts";

test("the edges from a node are those of the edge list that can be followed from it", () => {
  forAll(smallGraphs(), (graph) => {
    for (const node of graph.nodes) {
      const expected = new Map(
        arcsOf(graph)
          .filter((arc) => arc.from === node)
          .map((arc) => [arc.id, arc]),
      );
      expect(graph.edgesFrom(node)).toEqual([...expected.values()]);
    }
  });
});

test("nodes and edges added after a question are part of the next answer", () => {
  const graph = Graph.from([["a", "b"]]);
  expect(graph.neighbors("a")).toEqual(["b"]);
  expect(graph.addEdge("b", "a")).toBe(1);
  expect(graph.neighbors("a")).toEqual(["b", "b"]);
  graph.addNode("c");
  expect(graph.adjacency().firstArc).toHaveLength(4);
});

test("an object's keys are numbers where the neighbours are", () => {
  const loop = Graph.fromAdjacency({ 0: [1], 1: [0] }, { directed: true });
  expect([loop.nodes, topologicalOrder(loop).cycle.length]).toEqual([[0, 1], 2]);
  expect(Graph.fromAdjacency({ 7: new Set([-1]).values(), "-1": [] }).nodes).toEqual([7, -1]);
  expect(Graph.fromAdjacency({ 0: ["1"], 1: ["0"] }).nodes).toEqual(["0", "1"]);
  expect(Graph.fromAdjacency({ 1: ["2"], 2: [], start: [1], "01": [] }).nodes).toEqual([1, "2", "start", "01"]);
  expect(Graph.fromAdjacency({ 0: [] }, { nodes: [0] }).nodes).toEqual([0]);
});

test("a number and its text are two nodes, and no name is special, however often they are asked for", () => {
  const graph = new Graph({ nodes: [1, "1", "__proto__"] });
  for (let round = 0; round < 2; round++) {
    expect(["1", 1, "__proto__"].map((node) => graph.indexOf(node))).toEqual([1, 0, 2]);
    expect(() => graph.indexOf("constructor")).toThrow("no node");
  }
});

test("mistakes are named", () => {
  const graph = Graph.from([["a", "b"]]);
  expect(() => graph.neighbors("A")).toThrow('no node "A"');
  expect(() => graph.edge(1)).toThrow("no edge 1");
  expect(() => graph.addEdge("a", "b", Number.NaN)).toThrow("from a to b is not a number");
  expect(() => graph.addEdge("a", "b", "3")).toThrow('not a number: "3"');
  expect(() => graph.addEdge("a", [1, 2])).toThrow("not [1,2]");
  expect(() => Graph.from([["a-b"]])).toThrow('two nodes, not ["a-b"]');
  expect(() => Graph.from([["a", "b", "c"]])).toThrow('not a number: "c"');
  expect(() => Graph.fromAdjacency([["a", "b c"]])).toThrow('must be a list, not "b c"');
  expect(graph.edges()).toEqual([{ id: 0, from: "a", to: "b", weight: 1 }]);
});

test("hasEdge and predecessors agree with the edge list after every addition", () => {
  forAll(
    smallGraphs({ maxNodes: 4, maxEdges: 8 }),
    (whole) => {
      const graph = new Graph({ directed: whole.directed, nodes: whole.nodes });
      for (const edge of whole.edges()) {
        graph.addEdge(edge.from, edge.to);
        for (const to of graph.nodes) {
          const sources = new Set(arcsOf(graph).flatMap((arc) => (arc.to === to ? [arc.from] : [])));
          expect(new Set(graph.predecessors(to))).toEqual(sources);
          expect(new Set(graph.nodes.filter((from) => graph.hasEdge(from, to)))).toEqual(sources);
        }
      }
      expect(graph.hasEdge("a", "unknown")).toBe(false);
    },
    100,
  );
});

test("adjacency lists give one edge for each pair of neighbours", () => {
  forAll(
    smallGraphs(),
    (source) => {
      const lists = source.nodes.map((node) => [node, source.neighbors(node)]);
      for (const form of [lists, new Map(lists), Object.fromEntries(lists)]) {
        const graph = Graph.fromAdjacency(form, { directed: source.directed });
        expect(graph.nodes.toSorted()).toEqual(source.nodes);
        for (const [node, neighbors] of lists)
          expect(graph.neighbors(node).sort()).toEqual([...new Set(neighbors)].sort());
      }
    },
    100,
  );
});
