import { bidirectional } from "graphology-shortest-path";
import { fewestMoves, GOAL, movesIn, steps } from "./open-grid.ts";
import { graphologyGraph, ngraphSearch } from "./rivals.ts";

export default {
  title: "Fewest moves across a 1000×1000 grid, against other libraries with their graphs already built",
  contenders: [
    { name: "switchback", idea: "breadthFirst with `size`.", prepare: () => fewestMoves },
    {
      name: "ngraph.path",
      idea: "Its A* with moves of cost 1.",
      prepare: (): (() => number) => {
        const search = ngraphSearch(steps);
        return () => movesIn(search());
      },
    },
    {
      name: "graphology",
      idea: "Its bidirectional breadth-first search.",
      prepare: (): (() => number) => {
        const graph = graphologyGraph(steps);
        return () => movesIn(bidirectional(graph, "0", String(GOAL)));
      },
    },
  ],
};
