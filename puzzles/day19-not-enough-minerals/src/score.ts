import type { Context } from "@switchback/puzzle";
import { sumBy } from "es-toolkit";
import type { Blueprint } from "./blueprints.ts";

/** Makes a variant of a rung, which finds the most geodes for one blueprint. */
export function solver(mostGeodes: (blueprint: Blueprint, minutes: number, tally: { states: number }) => number) {
  return (blueprints: Blueprint[], { part, params, report }: Context<{ minutes: number }>): number => {
    const tally = { states: 0 };
    const geodesOf = (blueprint: Blueprint): number => {
      const geodes = mostGeodes(blueprint, params.minutes, tally);
      report({ ...tally });
      return geodes;
    };
    return part === 1
      ? sumBy(blueprints, (blueprint) => blueprint.id * geodesOf(blueprint))
      : blueprints.slice(0, 3).reduce((product, blueprint) => product * geodesOf(blueprint), 1);
  };
}
