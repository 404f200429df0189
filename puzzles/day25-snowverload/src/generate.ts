import { LimitError, type Random } from "@switchback/puzzle";
import { groupBy, range, uniqBy } from "es-toolkit";
import { MAX_GENERATED_SIZE } from "./limits.ts";
import { WIRES_TO_CUT } from "./wiring.ts";

/** Two groups of `size` components in all. Four wires or more join any two parts of a group, and three join the groups. */
export function generateWiring(random: Random, size = 1500): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated wiring diagram has at most ${MAX_GENERATED_SIZE} components`);
  const count = Math.max(size, 10);
  const names = random
    .shuffled(range(10 * count))
    .slice(0, count)
    .map(nameOf);
  const split = random.between(Math.max(5, count >> 2), count >> 1);
  const groups = [names.slice(0, split), names.slice(split, count)];
  const wires = groups.flatMap((group) => twoRings(random, group));
  for (let wire = 0; wire < WIRES_TO_CUT; wire++) wires.push([groups[0][wire], groups[1][wire]]);
  const byFirst = groupBy(random.shuffled(wires.map((ends) => random.shuffled(ends))), ([first]) => first);
  return Object.entries(byFirst)
    .map(([name, own]) => `${name}: ${own.map(([, other]) => other).join(" ")}`)
    .join("\n");
}

const nameOf = (number: number): string =>
  Array.from(number.toString(26).padStart(3, "0"), (digit) => (Number.parseInt(digit, 26) + 10).toString(36)).join("");

/** Each ring passes through every member, so it crosses any cut twice. The two share no wire. */
function twoRings(random: Random, group: string[]): string[][] {
  const ring = (order: string[]): string[][] => order.map((name, at) => [name, order[(at + 1) % order.length]]);
  for (;;) {
    const wires = [...ring(group), ...ring(random.shuffled(group))];
    if (uniqBy(wires, (ends) => ends.toSorted().join()).length === wires.length) return wires;
  }
}
