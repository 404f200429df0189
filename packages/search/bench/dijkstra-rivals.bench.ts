import { astar } from "graphology-shortest-path";
import { costOf, entryCosts, GOAL, leastCost, MAX_COST, weightedSteps } from "./open-grid.ts";
import { graphologySearch, ngraphSearch } from "./rivals.ts";

const costs = entryCosts();
const moves = weightedSteps(costs);
const total = (path: (number | string)[] | undefined): number => costOf(path, costs);

export default {
  title: "Least cost across a 1000×1000 grid, against other libraries with their graphs already built",
  contenders: [
    { name: "switchback", idea: "cheapestFirst with `size`.", prepare: () => leastCost(costs) },
    { name: "switchback-buckets", idea: "With `maxCost` too.", prepare: () => leastCost(costs, MAX_COST) },
    { name: "ngraph.path", idea: "Its A* with no heuristic.", prepare: () => ngraphSearch(moves, total) },
    {
      name: "graphology",
      idea: "Its A* with no heuristic, because its Dijkstra keeps a whole path for every cell.",
      prepare: () => graphologySearch(moves, (graph) => total(astar.bidirectional(graph, "0", String(GOAL), "weight"))),
    },
  ],
};
