import { Graph, minimumCut } from "@switchback/graph";
import { productOfSides, severalCuts, WIRES_TO_CUT, type Wiring } from "../wiring.ts";

/** Three wires of this weight are heavier than any three others, and lighter than any four. */
const HEAVIER = 1.25;

/** Finds the lightest cut. It is the only one of three wires if it stays the lightest once its wires are heavier. */
export function byMinimumCut(wiring: Wiring): number | undefined {
  const cut = minimumCut(wiring);
  if (cut?.value !== WIRES_TO_CUT) return undefined;
  const side = new Set(cut.sourceSide);
  const weighted = new Graph<number>();
  for (const { from, to } of wiring.edges()) weighted.addEdge(from, to, side.has(from) === side.has(to) ? 1 : HEAVIER);
  if (minimumCut(weighted)?.value !== WIRES_TO_CUT * HEAVIER) throw severalCuts();
  return productOfSides(wiring, side.size);
}
