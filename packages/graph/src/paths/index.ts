export { type Contraction, contract } from "./contract.ts";
export { type LongestPath, longestPath } from "./longest-path.ts";
export { longestRoute } from "./longest-route.ts";
export { MixedGraph, type Route } from "./mixed-graph.ts";
