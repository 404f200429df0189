import { Grid } from "@switchback/grid";
import { seededRandom } from "@switchback/puzzle";
import { testContext } from "@switchback/testing";
import fc from "fast-check";
import { checkPlan } from "./check.ts";
import { type Maze, type Plan, walledIn } from "./maze.ts";
import puzzle from "./puzzle.ts";

const ladder = puzzle.part1;
export const variants = "variants" in ladder ? ladder.variants : [];

/** Solves a maze with one rung, and throws if its plan breaks a rule. */
export function solveWith(name: string, maze: Maze, context = testContext()) {
  const outcome = variants.find((variant) => variant.name === name)?.solve(maze, context);
  if (typeof outcome !== "object" || outcome === null) return { steps: undefined, plan: [], stats: context.counters };
  const plan = outcome.solution();
  const fault = checkPlan(maze, plan, outcome.answer);
  if (fault !== undefined) throw new Error(`${name}: ${fault}`);
  return { steps: outcome.answer, plan, stats: context.counters };
}

export function hasSwap(plan: Plan) {
  return plan.slice(1).some((lineup, time) => {
    const moves = new Set(lineup.map((to, player) => `${plan[time][player]}>${to}`));
    return lineup.some((to, player) => `${to}` !== `${plan[time][player]}` && moves.has(`${to}>${plan[time][player]}`));
  });
}

const seeded = (make: (random: ReturnType<typeof seededRandom>) => Maze) =>
  fc.noBias(fc.noShrink(fc.integer())).map((seed) => make(seededRandom(seed)));

/** Starts and goals are drawn apart from each other, so some starts are on goals. Some mazes have no solution. */
export const strewnMazes = (side: number, mostPlayers: number) =>
  seeded((random) => {
    const drawing = new Grid(random.between(2, side), random.between(1, side));
    for (let cell = 1; cell < drawing.size; cell++) if (random.chance(0.2)) drawing.set(cell, "#");
    const grid = walledIn(drawing, "#");
    const floor = grid.findAll(".");
    const players = random.between(1, Math.min(mostPlayers, floor.length));
    return { grid, starts: random.shuffled(floor).slice(0, players), goals: random.shuffled(floor).slice(0, players) };
  });

/** A row of rooms with a few doors between them, and a crowd that must mostly go from left to right. */
export const crowdedMazes = (side: number) =>
  seeded((random) => {
    const drawing = new Grid(random.between(5, side), random.between(3, side));
    for (let x = random.between(1, 4); x < drawing.width - 1; x += random.between(2, 8)) {
      for (let y = 0; y < drawing.height; y++) drawing.set(drawing.cell(x, y), "#");
      for (let doors = random.between(1, 3); doors > 0; doors--) {
        drawing.set(drawing.cell(x, random.below(drawing.height)), ".");
      }
    }
    const grid = walledIn(drawing, "#");
    const floor = grid.findAll(".");
    const players = random.between(2, Math.ceil(floor.length * 0.6));
    const blur = random.between(1, side);
    const towards = (sign: number) =>
      floor
        .map((cell) => ({ cell, rank: sign * grid.x(cell) + random.below(blur) }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, players)
        .map(({ cell }) => cell);
    return { grid, starts: towards(1), goals: towards(-1) };
  });
