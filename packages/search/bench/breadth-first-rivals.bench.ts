import { bidirectional } from "graphology-shortest-path";
import { fewestMoves, GOAL, movesIn, steps } from "./open-grid.ts";
import { graphologySearch, ngraphSearch } from "./rivals.ts";

export default {
  title: "Fewest moves across a 1000×1000 grid, against other libraries with their graphs already built",
  contenders: [
    { name: "switchback", idea: "breadthFirst with `size`.", prepare: () => fewestMoves },
    { name: "ngraph.path", idea: "Its A* with moves of cost 1.", prepare: () => ngraphSearch(steps, movesIn) },
    {
      name: "graphology",
      idea: "Its bidirectional breadth-first search.",
      prepare: () => graphologySearch(steps, (graph) => movesIn(bidirectional(graph, "0", String(GOAL)))),
    },
  ],
};
