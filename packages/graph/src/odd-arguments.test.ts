import { expect, test } from "vitest";
import {
  allPairsDistances,
  cheapestAssignment,
  contract,
  Graph,
  longestPath,
  longestRoute,
  MixedGraph,
  maximumFlow,
  minimumCut,
  travellingSalesman,
} from "./index.ts";

const most = Number.MAX_SAFE_INTEGER;
const chain = Graph.from([
  [0, 1, most],
  [1, 2, 2],
]);
const parallel = Graph.from([
  [0, 1, most],
  [0, 1, 2],
]);
const mixedChain = new MixedGraph(3);
mixedChain.addEdge(0, 1, most, "two-way");
mixedChain.addEdge(1, 2, 2, "two-way");

test.each([
  ["past 2^53", () => allPairsDistances(chain).between(0, 2)],
  ["past 2^53", () => travellingSalesman(chain)],
  ["past 2^53", () => contract(chain)],
  ["past 2^53", () => longestPath(chain, 0, 2)],
  ["past 2^53", () => longestRoute(mixedChain, 0, 2)],
  ["past 2^53", () => maximumFlow(parallel, 0, 1)],
  ["past 2^53", () => minimumCut(parallel)],
  [
    "past 2^53",
    () =>
      cheapestAssignment([
        [most, Infinity],
        [Infinity, 2],
      ]),
  ],
  ["cannot be NaN", () => new Graph().addNode(NaN)],
  ["bigint", () => new Graph().addNode(1n)],
  ["bigint", () => new Graph().addEdge(0, 1, 1n)],
  ["perhaps a weight", () => Graph.from([[0, 1, 2, 3]])],
  ["2.5 nodes", () => new MixedGraph(2.5)],
  ["not oneway", () => new MixedGraph(2).addEdge(0, 1, 1, "oneway")],
])("refusal %#: %s", (message, call) => {
  expect(call).toThrow(message);
});
