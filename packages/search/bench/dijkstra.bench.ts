import { dijkstraWithBuckets, dijkstraWithHeap } from "./by-hand.ts";
import { entryCosts, leastCost, MAX_COST } from "./open-grid.ts";

const costs = entryCosts();

export default {
  title: "Dijkstra's algorithm across a 1000×1000 grid with costs from 1 to 9",
  contenders: [
    {
      name: "by-hand",
      idea: "A loop over typed arrays, with flatqueue.",
      prepare: () => () => dijkstraWithHeap(costs),
    },
    { name: "switchback", idea: "cheapestFirst with `size`.", prepare: () => leastCost(costs) },
    { name: "by-hand-buckets", idea: "That loop with buckets.", prepare: () => () => dijkstraWithBuckets(costs) },
    { name: "switchback-buckets", idea: "With `maxCost` too.", prepare: () => leastCost(costs, MAX_COST) },
  ],
};
