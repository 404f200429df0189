import { astar } from "graphology-shortest-path";
import { costOf, entryCosts, GOAL, leastCost, MAX_COST, weightedSteps } from "./open-grid.ts";
import { graphologyGraph, ngraphSearch } from "./rivals.ts";

const costs = entryCosts();

export default {
  title: "Least cost across a 1000×1000 grid, against other libraries with their graphs already built",
  contenders: [
    { name: "switchback", idea: "cheapestFirst with `size`.", prepare: () => leastCost(costs) },
    { name: "switchback-buckets", idea: "With `maxCost` too.", prepare: () => leastCost(costs, MAX_COST) },
    {
      name: "ngraph.path",
      idea: "Its A* with no heuristic.",
      prepare: (): (() => number) => {
        const search = ngraphSearch(weightedSteps(costs));
        return () => costOf(search(), costs);
      },
    },
    {
      name: "graphology",
      idea: "Its A* with no heuristic, because its Dijkstra keeps a whole path for every cell.",
      prepare: (): (() => number) => {
        const graph = graphologyGraph(weightedSteps(costs));
        return () => costOf(astar.bidirectional(graph, "0", String(GOAL), "weight"), costs);
      },
    },
  ],
};
