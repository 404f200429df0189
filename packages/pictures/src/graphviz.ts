import { printable } from "./text/markup.ts";

/** Lays out a graph as SVG, with the engine that its `layout` attribute names, or else with `dot`. */
export async function drawDot(dot: string): Promise<string> {
  const { instance } = await import("@viz-js/viz");
  const font = { fontname: "Helvetica" };
  const defaults = { graphAttributes: font, nodeAttributes: font, edgeAttributes: font };
  // Graphviz copies control characters into the SVG, where XML forbids them.
  const source = dot.split("\n").map(printable).join("\n");
  const svg = (await instance()).renderString(source, { format: "svg", ...defaults });
  // The prologue refers to a DTD on the web, and stops the picture from being pasted into a page.
  return svg.slice(svg.indexOf("<svg"));
}
