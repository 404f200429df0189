import { type Edge, toDot } from "@switchback/graph";
import type { Cell } from "@switchback/grid";
import type { Picture } from "@switchback/puzzle";
import { findJunctions } from "./junctions.ts";
import { FOREST, type Hike, type Trails } from "./trails.ts";

const HIKE_COLOR = "#d1495b";
const UNUSED_COLOR = "#8d99ae";
/** Junctions are drawn where they are on the map. Graphviz enlarges the drawing if they would overlap. */
const LEAST_INCHES = 8;

const titleOf = (hike: Hike): string => `The longest hike: ${hike.length - 1} ${hike.length === 2 ? "step" : "steps"}`;

/** The hike over the map. */
export function drawHike(trails: Trails, hike: Hike): Picture {
  return {
    title: titleOf(hike),
    rows: trails.grid.rows(),
    terrain: {
      [FOREST]: { solid: true },
      "^": { glyph: "↑" },
      ">": { glyph: "→" },
      v: { glyph: "↓" },
      "<": { glyph: "←" },
    },
    goals: [{ at: hike[hike.length - 1], label: "E", color: "red" }],
    pieces: [{ label: "H", color: "red", path: hike }],
  };
}

/** The junction graph in Graphviz's DOT language, with each corridor's length, and the hike in bold. */
export function junctionsDot(trails: Trails, hike: Hike): string {
  const { graph, corridors } = findJunctions(trails);
  const { grid } = trails;
  const inchesPerCell = LEAST_INCHES / Math.max(grid.width, grid.height);
  const stepAt = new Map(hike.map((point, step) => [`${point}`, step]));
  const stepOf = (cell: Cell): number => stepAt.get(`${grid.point(cell)}`) ?? Number.NaN;

  function isHiked(corridor: Edge<Cell>): boolean {
    const [first, second] = corridors[corridor.id].cells;
    const progress = stepOf(second) - stepOf(first);
    return progress === 1 || (progress === -1 && !graph.directed);
  }

  return toDot(graph, {
    graph: { label: titleOf(hike), labelloc: "t", layout: "neato", overlap: "scale" },
    node: (cell) => ({
      label: cell === trails.start ? "start" : cell === trails.end ? "end" : `${grid.point(cell)}`,
      pos: `${grid.x(cell) * inchesPerCell},${-grid.y(cell) * inchesPerCell}!`,
      color: Number.isNaN(stepOf(cell)) ? UNUSED_COLOR : HIKE_COLOR,
      fontsize: 11,
    }),
    edge: (corridor) => ({
      label: corridor.weight,
      fontsize: 11,
      ...(isHiked(corridor) ? { color: HIKE_COLOR, penwidth: 3 } : { color: UNUSED_COLOR }),
    }),
  });
}
