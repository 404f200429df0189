import type { Cell } from "@switchback/grid";
import type { Change, Picture } from "@switchback/puzzle";
import { MAX_DRAWN_CELLS } from "./limits.ts";
import { blizzardsOn, type Valley } from "./valley.ts";

/** A route has a cell for each minute. */
export function drawRoute(valley: Valley, route: Cell[]): Picture {
  const { map, exit } = valley;
  const hasBlizzards = map.size * route.length <= MAX_DRAWN_CELLS;
  return {
    title: `The quickest way: ${route.length - 1} minutes${hasBlizzards ? "" : ", too many to show the blizzards"}`,
    rows: map.rows().map((row) => row.replace(/[<>^v]/g, ".")),
    changes: hasBlizzards ? blizzardChanges(valley, route.length) : [],
    goals: [{ at: map.point(exit), color: "blue" }],
    pieces: [{ label: "E", color: "blue", path: route.map((cell) => map.point(cell)) }],
  };
}

/** As in the puzzle, a cell shows its blizzard's arrow, or how many it has. */
function blizzardChanges(valley: Valley, minutes: number): Change[] {
  const floor = valley.map.findAll(".<>^v");
  const shown = new Array<string>(valley.map.size).fill(".");
  return Array.from({ length: minutes }, (_, minute) => {
    const cells: Record<string, Cell[]> = { ".": [], "<": [], ">": [], "^": [], v: [], 2: [], 3: [], 4: [] };
    for (const cell of floor) {
      const arrows = blizzardsOn(valley, cell, minute);
      const sign = arrows.length > 1 ? String(arrows.length) : arrows || ".";
      if (sign !== shown[cell]) cells[sign].push(cell);
      shown[cell] = sign;
    }
    return { cells };
  });
}
