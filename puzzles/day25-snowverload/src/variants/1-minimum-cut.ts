import { minimumCut } from "@switchback/graph";
import { productOfSides, WIRES_TO_CUT, type Wiring } from "../wiring.ts";

export function byMinimumCut(wiring: Wiring): number | undefined {
  const cut = minimumCut(wiring);
  return cut?.value === WIRES_TO_CUT ? productOfSides(wiring, cut.sourceSide) : undefined;
}
