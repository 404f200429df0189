import type { Edge, Graph, Name } from "./graph.ts";

/** Graphviz attributes, such as `{ color: "red", penwidth: 3 }`. Those that are `undefined` are left out. */
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

interface Style<Node extends Name> {
  /** Attributes of the whole graph, such as `label` or `layout`. */
  graph?: Attributes;
  node?: (node: Node) => Attributes;
  /** By default an edge is labelled with its weight, unless every weight is 1. */
  edge?: (edge: Edge<Node>) => Attributes;
}

/** The graph in Graphviz's DOT language. Names and attribute values are always shown as plain text. */
export function toDot<Node extends Name>(graph: Graph<Node>, style: Style<Node> = {}): string {
  const edges = graph.edges();
  const isWeighted = edges.some((edge) => edge.weight !== 1);
  const arrow = graph.directed ? "->" : "--";
  // Nodes go by index, as distinct names such as 1 and "1" can be spelt alike.
  const statements = [
    ...(style.graph === undefined ? [] : [`graph${list(style.graph)}`]),
    ...graph.nodes.map((node, index) => `${index}${list({ label: node, ...style.node?.(node) })}`),
    ...edges.map((edge) => {
      const attributes = { label: isWeighted ? edge.weight : undefined, ...style.edge?.(edge) };
      return `${graph.indexOf(edge.from)} ${arrow} ${graph.indexOf(edge.to)}${list(attributes)}`;
    }),
  ];
  return `${graph.directed ? "digraph" : "graph"} {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}

const KEYWORD = /^(node|edge|graph|digraph|subgraph|strict)$/i;

function list(attributes: Attributes): string {
  const isRecord = attributes.shape === "record" || attributes.shape === "Mrecord";
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const name = /^[a-z]\w*$/i.test(key) && !KEYWORD.test(key) ? key : quote(key);
      const text = quote(String(value));
      // In a record's label these characters mark out fields and ports, and spaces collapse.
      return `${name}=${isRecord && key === "label" ? text.replace(/[|{}<> ]/g, "\\$&") : text}`;
    });
  return pairs.length === 0 ? "" : ` [${pairs.join(", ")}]`;
}

/** Even within quotes, Graphviz expands backslash sequences and HTML entities. */
function quote(text: string): string {
  const escaped = text
    .replace(/["\\]/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("\n", "\\n")
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return `"${escaped}"`;
}
