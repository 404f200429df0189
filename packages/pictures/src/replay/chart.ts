import { bindCommands, byId, setText } from "../browser/index.ts";
import type { ChangingMap } from "../scene/timeline.ts";
import { oddestNear, oddnessOf, roughnessByStep } from "./roughness.ts";

/** The width of the chart's `viewBox`, whose height is 1. */
const COLUMNS = 1000;
/** A click goes to the oddest step within this many pixels, since a pixel may hold many steps. */
const CLICK_REACH = 8;

/** Draws the roughness of each step over the slider, unless it never changes. */
export function showChart(map: ChangingMap, steps: number, seek: (step: number) => void): void {
  const changed = roughnessByStep(map);
  // Pieces may go on moving after the map's last change.
  const values = Array.from({ length: steps + 1 }, (_, step) => changed[Math.min(step, changed.length - 1)]);
  if (values.every((value) => value === values[0])) return;
  const oddness = oddnessOf(values);
  const oddest = oddestNear(oddness, 0, steps);

  byId("roughness", HTMLElement).hidden = false;
  byId("curve", SVGPolylineElement).setAttribute("points", curveOf(values));
  setText(byId("oddest", HTMLElement), `Oddest: ${oddest}`);
  bindCommands([{ keys: ["o"], button: "oddest", run: () => seek(oddest) }]);
  const chart = byId("chart", SVGSVGElement);
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    const step = Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * steps);
    seek(oddestNear(oddness, step, Math.floor((CLICK_REACH / width) * steps)));
  });
}

/** Each column spans its least and its greatest value, so that a single odd step is never averaged away. */
function curveOf(values: readonly number[]): string {
  const least = values.reduce((first, second) => Math.min(first, second));
  const most = values.reduce((first, second) => Math.max(first, second));
  const columns = new Map<number, [low: number, high: number]>();
  for (const [step, value] of values.entries()) {
    const x = Math.round((step / (values.length - 1)) * COLUMNS);
    const [low, high] = columns.get(x) ?? [value, value];
    columns.set(x, [Math.min(low, value), Math.max(high, value)]);
  }
  return [...columns].flatMap(([x, span]) => span.map((value) => `${x},${(most - value) / (most - least)}`)).join(" ");
}
