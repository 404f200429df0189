import { expect, test } from "vitest";
import { forAll, reachable, smallGraphs } from "./graphs.fixture.ts";
import { UnionFind } from "./index.ts";

test("groups are what the unions so far have joined", () => {
  forAll(smallGraphs({ maxEdges: 8 }), (graph) => {
    const groups = new UnionFind(graph.nodes);
    const arcs = [];
    for (const { from, to } of graph.edges()) {
      const wereJoined = reachable(arcs, from).has(to);
      expect(groups.connected(from, to)).toBe(wereJoined);
      expect(groups.union(from, to)).toBe(!wereJoined);
      arcs.push({ from, to }, { from: to, to: from });
      expect(groups.find(from)).toBe(groups.find(to));
      expect(groups.sizeOf(to)).toBe(reachable(arcs, to).size);
      expect(groups.groupCount).toBe(groups.groups().length);
    }
  });
});
