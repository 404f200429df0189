import { maximize } from "@switchback/search";
import { type Blueprint, CLAY, GEODE, OBSIDIAN, ORE } from "../blueprints.ts";

/** Chooses which robot to build next, and waits until it can be paid for. */
export function byRobots({ costs }: Blueprint, minutes: number, tally: { states: number }): number {
  // The factory builds one robot a minute, so more of a mineral than the dearest robot costs could never be spent.
  const enough = [ORE, CLAY, OBSIDIAN].map((mineral) => Math.max(...costs.map((cost) => cost[mineral])));
  return maximize({
    start: { left: minutes, robots: [1, 0, 0, 0], stock: [0, 0, 0, 0] },
    tree: true,
    moves: ({ left, robots, stock }, go) => {
      tally.states++;
      for (const robot of [GEODE, OBSIDIAN, CLAY, ORE]) {
        if (robot !== GEODE && robots[robot] >= enough[robot]) continue;
        const cost = costs[robot];
        let time = 1;
        for (let mineral = ORE; mineral < GEODE; mineral++) {
          const lacking = cost[mineral] - stock[mineral];
          if (lacking > 0) time = Math.max(time, 1 + Math.ceil(lacking / robots[mineral]));
        }
        if (time >= left) continue;
        go({
          left: left - time,
          robots: robots.map((count, kind) => (kind === robot ? count + 1 : count)),
          stock: stock.map((held, mineral) => held + time * robots[mineral] - cost[mineral]),
        });
      }
    },
    value: ({ left, robots, stock }) => stock[GEODE] + left * robots[GEODE],
    // At best, every minute that is left adds a geode robot.
    bound: ({ left, robots, stock }) => stock[GEODE] + left * robots[GEODE] + (left * (left - 1)) / 2,
  }).value;
}
