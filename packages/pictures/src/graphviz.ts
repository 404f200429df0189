import { LimitError } from "@switchback/puzzle";
import { MAX_DRAWN_GRAPH_LINES } from "./limits.ts";
import { printable } from "./text/markup.ts";

/** The layered layout of `dot` takes minutes on more lines than these, where the force-directed `sfdp` takes a second. */
const MOST_LAYERED_LINES = { directed: 1000, undirected: 300 };

/** Lays out a graph as SVG, with the engine that its `layout` attribute names, or else with one that suits its size. */
export async function drawDot(dot: string): Promise<string> {
  const lines = dot.split("\n");
  if (lines.length > MAX_DRAWN_GRAPH_LINES)
    throw new LimitError(
      "size",
      `a graph of over ${MAX_DRAWN_GRAPH_LINES} nodes and edges can only be written with --out x.dot`,
    );
  const engine =
    lines.length > MOST_LAYERED_LINES[/\bdigraph\b/.test(lines[0]) ? "directed" : "undirected"] ? "sfdp" : "dot";
  const { instance } = await import("@viz-js/viz");
  const font = { fontname: "Helvetica" };
  const defaults = { graphAttributes: font, nodeAttributes: font, edgeAttributes: font };
  // Graphviz copies control characters into the SVG, where XML forbids them.
  const source = lines.map(printable).join("\n");
  const svg = (await instance()).renderString(source, { format: "svg", engine, ...defaults });
  // The prologue refers to a DTD on the web, and stops the picture from being pasted into a page.
  return svg.slice(svg.indexOf("<svg"));
}
