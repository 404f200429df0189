import { Grid, randomMaze } from "@switchback/grid";
import { LimitError, type Random } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { MAX_GENERATED_SIZE } from "./limits.ts";
import { DOORS, KEYS } from "./vault.ts";

/** Four mazes that meet at the entrance, `size` cells a side in all. Each key's door lies on the way to a later key. */
export function generateVault(random: Random, size = 81): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated vault has at most ${MAX_GENERATED_SIZE} cells a side`);
  const half = 2 * Math.max(3, size >> 2);
  const vault = new Grid(2 * half + 1, 2 * half + 1, "#");
  for (const quarter of [0, 1, 2, 3]) {
    const maze = randomMaze(half + 1, half + 1, random);
    const [left, top] = [half * (quarter & 1), half * (quarter >> 1)];
    for (const cell of maze.findAll(".")) vault.set(vault.cell(left + maze.x(cell), top + maze.y(cell)), ".");
  }
  const entrance = vault.cell(half, half);
  const hall = vault.neighbors(entrance, { diagonal: true });
  for (const cell of [entrance, ...hall]) vault.set(cell, cell === entrance ? "@" : ".");

  // Keys are placed from the last to the first. Each door shuts off a key already placed, and no key still to come.
  const terrain = { walls: `#${DOORS}` };
  for (const key of random.shuffled([...KEYS])) {
    const search = breadthFirst({ start: entrance, moves: vault.moves(terrain) });
    const way = search.find((cell) => KEYS.includes(vault.at(cell)))?.path ?? [];
    const doorway = way.slice(Math.max(3, way.length - half)).filter((cell) => vault.at(cell) === ".");
    if (doorway.length > 0 && random.chance(0.8)) vault.set(random.pick(doorway), key.toUpperCase());
    const steps = vault.distances(entrance, terrain);
    const floor = vault.findAll(".").filter((cell) => steps[cell] < Infinity && !hall.includes(cell));
    if (floor.length > 0) vault.set(random.pick(floor), key);
    else for (const door of vault.findAll(key.toUpperCase())) vault.set(door, ".");
  }
  return vault.toString();
}

/** Scattered walls, so that there are loops, with doors that may have no key and keys that may be shut in. */
export function sampleVault(random: Random): string {
  const vault = new Grid(random.between(5, 9), random.between(5, 7));
  const entrance = vault.cell(2, 2);
  const outside = vault
    .cells()
    .filter((cell) => Math.max(Math.abs(vault.x(cell) - 2), Math.abs(vault.y(cell) - 2)) > 1);
  const things = [..."abcdeABCDF####"].filter(() => random.chance(0.7));
  for (const [index, cell] of random.shuffled(outside).entries()) {
    vault.set(cell, things[index] ?? (random.chance(0.2) ? "#" : "."));
  }
  vault.set(entrance, "@");
  return vault.toString();
}
