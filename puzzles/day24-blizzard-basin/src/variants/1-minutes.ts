import type { Cell } from "@switchback/grid";
import { lcm } from "@switchback/math";
import type { Context, Outcome } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { blizzardsOn, type Valley } from "../valley.ts";

/** Searches cells and minutes. The blizzards repeat, so a clock that wraps round keeps the states finite. */
export function byMinutes(valley: Valley, { params: { trips }, report }: Context<{ trips: number }>): Outcome<Cell[]> {
  const period = lcm(valley.width, valley.height);
  let route = [valley.entrance];
  for (let trip = 0; trip < trips; trip++) {
    const [from, to] = trip % 2 === 0 ? [valley.entrance, valley.exit] : [valley.exit, valley.entrance];
    const arrival = breadthFirst({
      start: { cell: from, clock: (route.length - 1) % period },
      moves: ({ cell, clock }, go) => {
        for (const next of [cell, ...valley.map.neighbors(cell)]) {
          const isClear = valley.map.at(next) !== "#" && blizzardsOn(valley, next, clock + 1) === "";
          if (isClear) go({ cell: next, clock: (clock + 1) % period });
        }
      },
      progress: report,
    }).find(({ cell }) => cell === to);
    if (arrival === undefined) return undefined;
    route = route.concat(arrival.path.slice(1).map(({ cell }) => cell));
  }
  return { answer: route.length - 1, solution: () => route };
}
