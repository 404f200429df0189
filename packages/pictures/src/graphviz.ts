import { LimitError } from "@switchback/puzzle";
import { MAX_DRAWN_GRAPH_LINES } from "./limits.ts";
import { printable } from "./text/markup.ts";

/** The layered layout of `dot` takes minutes on more lines than these, where the force-directed `sfdp` takes a second. */
const MOST_LAYERED_LINES = { directed: 1000, undirected: 300 };

const FONT = { fontname: "Helvetica" };
const PLAIN = { graphAttributes: FONT, nodeAttributes: FONT, edgeAttributes: FONT };

/**
 * Forces treat nodes as points, so the layout is then enlarged until no two overlap. Tight boxes and an even spread
 * keep it small, and the boxes are filled and drawn last so that no edge crosses a label.
 */
const SPREAD_OUT = {
  graphAttributes: { ...FONT, overlap: "scale", repulsiveforce: 2, outputorder: "edgesfirst" },
  nodeAttributes: {
    ...FONT,
    shape: "box",
    width: 0,
    height: 0,
    margin: "0.05,0.02",
    style: "filled",
    fillcolor: "white",
  },
  edgeAttributes: { ...FONT, color: "gray60" },
};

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
  const defaults = engine === "sfdp" && !/\blayout\s*=/.test(dot) ? SPREAD_OUT : PLAIN;
  // Graphviz copies control characters into the SVG, where XML forbids them.
  const source = lines.map(printable).join("\n");
  const svg = (await instance()).renderString(source, { format: "svg", engine, ...defaults });
  // The prologue refers to a DTD on the web, and stops the picture from being pasted into a page.
  return svg.slice(svg.indexOf("<svg"));
}
