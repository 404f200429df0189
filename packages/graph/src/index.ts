export { type Attributes, toDot } from "./dot.ts";
export { type Flow, maximumFlow } from "./flow.ts";
export { type Adjacency, type Edge, Graph, type Name } from "./graph.ts";
