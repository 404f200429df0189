/** Lays out a graph as SVG, with the engine that its `layout` attribute names, or else with `dot`. */
export async function drawDot(dot: string): Promise<string> {
  const { instance } = await import("@viz-js/viz");
  const font = { fontname: "Helvetica" };
  const defaults = { graphAttributes: font, nodeAttributes: font, edgeAttributes: font };
  const svg = (await instance()).renderString(dot, { format: "svg", ...defaults });
  // The prologue refers to a DTD on the web, and stops the picture from being pasted into a page.
  return svg.slice(svg.indexOf("<svg"));
}
