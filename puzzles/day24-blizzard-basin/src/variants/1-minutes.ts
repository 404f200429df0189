import type { Cell } from "@switchback/grid";
import { lcm, mod } from "@switchback/math";
import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Valley } from "../valley.ts";

type Journey = { answer: number; solution: () => Cell[] };

/** Searches cells and minutes. The blizzards repeat, so a clock that wraps round keeps the states finite. */
export function byMinutes(valley: Valley, trips: number, { report }: Context): Journey | undefined {
  const period = lcm(valley.width, valley.height);
  let route = [valley.entrance];
  for (let trip = 0; trip < trips; trip++) {
    const [from, to] = trip % 2 === 0 ? [valley.entrance, valley.exit] : [valley.exit, valley.entrance];
    const arrival = breadthFirst({
      start: { cell: from, clock: (route.length - 1) % period },
      moves: ({ cell, clock }, go) => {
        for (const next of [cell, ...valley.map.neighbors(cell)]) {
          if (isClear(valley, next, clock + 1)) go({ cell: next, clock: (clock + 1) % period });
        }
      },
      progress: report,
    }).find(({ cell }) => cell === to);
    if (arrival === undefined) return undefined;
    route = route.concat(arrival.path.slice(1).map(({ cell }) => cell));
  }
  return { answer: route.length - 1, solution: () => route };
}

/** Looks at the four places where a blizzard would have had to start, to be on this cell now. */
function isClear({ map, width, height, entrance, exit }: Valley, cell: Cell, minute: number): boolean {
  if (cell === entrance || cell === exit) return true;
  const [x, y] = map.point(cell);
  return (
    map.at(cell) !== "#" &&
    map.get(1 + mod(x - 1 - minute, width), y) !== ">" &&
    map.get(1 + mod(x - 1 + minute, width), y) !== "<" &&
    map.get(x, 1 + mod(y - 1 - minute, height)) !== "v" &&
    map.get(x, 1 + mod(y - 1 + minute, height)) !== "^"
  );
}
