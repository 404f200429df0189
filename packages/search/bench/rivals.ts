// The grid as the stored graphs that other libraries need. Building them is not timed.

import { DirectedGraph } from "graphology";
import createGraph, { type NodeId } from "ngraph.graph";
import { aStar } from "ngraph.path";
import type { Go } from "../src/index.ts";
import { CELLS, GOAL } from "./open-grid.ts";

type Moves = (cell: number, go: Go<number>) => void;

function forEachMove(moves: Moves, visit: (from: number, to: number, cost: number) => void): void {
  for (let cell = 0; cell < CELLS; cell++) moves(cell, (next, cost = 1) => visit(cell, next, cost));
}

/** ngraph.path has no other one-way search: with no heuristic, its A* is Dijkstra's algorithm. */
export function ngraphSearch(moves: Moves, answerOf: (path: NodeId[]) => number): () => number {
  const graph = createGraph<unknown, number>();
  forEachMove(moves, (from, to, cost) => graph.addLink(from, to, cost));
  const finder = aStar(graph, { oriented: true, distance: (_from, _to, link) => link.data });
  const search = (): NodeId[] => finder.find(0, GOAL).map((node) => node.id);
  return () => answerOf(search().reverse());
}

export function graphologySearch(moves: Moves, search: (graph: DirectedGraph) => number): () => number {
  const graph = new DirectedGraph();
  for (let cell = 0; cell < CELLS; cell++) graph.addNode(cell);
  forEachMove(moves, (from, to, weight) => graph.addEdge(from, to, { weight }));
  return () => search(graph);
}
