import { definePuzzle, type Ladder } from "@switchback/puzzle";
import { sumBy } from "es-toolkit";
import { type Blueprint, parseBlueprints } from "./blueprints.ts";
import { generateBlueprints, sampleBlueprints } from "./generate.ts";
import { byRobots } from "./variants/1-robots.ts";
import { byRelaxation } from "./variants/2-relaxation.ts";

const RUNGS = [
  { name: "robots", idea: "Branch on the next robot, and bound by a geode robot every minute.", solve: byRobots },
  { name: "relaxation", idea: "Bound by an easier game, with a factory for each kind of robot.", solve: byRelaxation },
];

type MostGeodes = (blueprint: Blueprint, minutes: number) => number;

function ladder(score: (blueprints: Blueprint[], mostGeodes: MostGeodes) => number): Ladder<Blueprint[]> {
  return {
    variants: RUNGS.map((rung) => ({
      ...rung,
      solve: (blueprints, { report }) => {
        const tally = { states: 0 };
        const answer = score(blueprints, (blueprint, minutes) => rung.solve(blueprint, minutes, tally));
        report(tally);
        return answer;
      },
    })),
  };
}

export default definePuzzle({
  title: "Not Enough Minerals",
  parse: parseBlueprints,
  part1: ladder((all, mostGeodes) => sumBy(all, (blueprint) => blueprint.id * mostGeodes(blueprint, 24))),
  part2: ladder((all, mostGeodes) => all.slice(0, 3).reduce((product, each) => product * mostGeodes(each, 32), 1)),
  examples: [{ part1: 5, part2: 558 }],
  generate: (random, { size }) => generateBlueprints(random, size),
  sample: sampleBlueprints,
});
