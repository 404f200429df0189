import type { Grid, Point } from "@switchback/grid";
import type { Color, Picture } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { DOORS, KEYS, type Tour } from "./vault.ts";

const COLORS: Color[] = ["red", "blue", "green", "orange"];

/** Fills in the steps between the keys of a tour. */
export function drawTour(vault: Grid, tour: Tour): Picture {
  const steps = [tour[0]];
  let walls = `#${DOORS}${KEYS}`;
  for (const [index, robots] of tour.slice(1).entries()) {
    const robot = robots.findIndex((cell, each) => cell !== tour[index][each]);
    const key = vault.at(robots[robot]);
    walls = walls.replace(key, "");
    const walk = breadthFirst({ start: tour[index][robot], moves: vault.moves({ walls }) });
    for (const cell of walk.nearest((each) => each === robots[robot]).path.slice(1))
      steps.push(robots.with(robot, cell));
    walls = walls.replace(key.toUpperCase(), "");
  }
  const pathOf = (robot: number): Point[] => steps.map((robots) => vault.point(robots[robot]));
  return {
    title: `Every key in ${steps.length - 1} steps`,
    rows: vault.rows().map((row) => row.replaceAll("@", ".")),
    pieces: tour[0].map((_, robot) => ({ label: String(robot + 1), color: COLORS[robot], path: pathOf(robot) })),
  };
}
