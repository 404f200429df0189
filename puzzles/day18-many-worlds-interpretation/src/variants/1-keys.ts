import type { Cell, Grid } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { cheapestFirst, memoize } from "@switchback/search";
import { groupBy } from "es-toolkit";
import { DOORS, KEYS, type Tour } from "../vault.ts";

/** A move sends one robot to a key that is still missing. Walks go from letter to letter, not from cell to cell. */
export function byKeys(vault: Grid, { report }: Context): Outcome<Tour> {
  const links = groupBy(vault.links(new Set(vault.findAll(`@${KEYS}${DOORS}`)), { walls: "#" }), ({ from }) => from);
  const allKeys = [...KEYS].filter((key) => vault.find(key) !== undefined).join("");
  const walksFrom = memoize((robot: Cell, missing: string) => {
    const mayPass = (letter: string): boolean =>
      letter === "@" || (allKeys.includes(letter) && !missing.includes(letter));
    const walk = cheapestFirst({
      start: robot,
      moves: (cell, go) => {
        if (mayPass(vault.at(cell).toLowerCase())) for (const { to, steps } of links[cell] ?? []) go(to, steps);
      },
    });
    return Array.from(walk, (cell) => ({ cell, steps: walk.cost })).filter(({ cell }) =>
      missing.includes(vault.at(cell)),
    );
  });

  const best = cheapestFirst({
    start: { robots: vault.findAll("@"), missing: allKeys },
    moves: ({ robots, missing }, go) => {
      for (const [robot, from] of robots.entries()) {
        for (const { cell, steps } of walksFrom(from, missing)) {
          go({ robots: robots.with(robot, cell), missing: missing.replace(vault.at(cell), "") }, steps);
        }
      }
    },
    progress: report,
  }).find(({ missing }) => missing === "");
  return best && { answer: best.cost, solution: () => best.path.map(({ robots }) => robots) };
}
