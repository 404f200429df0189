import { type Cell, type Grid, parseGrid } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";

export const KEYS = "abcdefghijklmnopqrstuvwxyz";
export const DOORS = KEYS.toUpperCase();
const ROBOTS = 4;

/** Where the robots stand at the start, and after each key. */
export type Tour = Cell[][];

export function parseVault(text: string): Grid {
  const vault = parseGrid(text, { allowed: `#.@${KEYS}${DOORS}` });
  for (const key of KEYS) if (vault.find(key) !== undefined) vault.only(key);
  if (vault.find("@") === undefined) throw new ParseError('the vault has no entrance "@"', { line: 1 });
  const extra = vault.findAll("@").at(ROBOTS);
  if (extra !== undefined) throw faultAt(vault, extra, "a fifth entrance: there are at most four robots");
  return vault;
}

/** Walls in a lone entrance and puts a robot on each of its corners. */
export function divided(vault: Grid): Grid {
  const entrances = vault.findAll("@");
  if (entrances.length > 1) return vault;
  const around = vault.neighbors(entrances[0], { diagonal: true }).filter((cell) => vault.at(cell) === ".");
  if (around.length < 8)
    throw faultAt(vault, entrances[0], "this vault has no part 2: four robots need floor all round the entrance");
  const quarters = vault.clone();
  quarters.set(entrances[0], "#");
  for (const [index, cell] of around.entries()) quarters.set(cell, index % 2 === 0 ? "#" : "@");
  return quarters;
}

const faultAt = (vault: Grid, cell: Cell, cause: string): ParseError =>
  new ParseError(cause, { line: vault.y(cell) + 1, column: vault.x(cell) + 1 });
