import { ParseError, type Random } from "@switchback/puzzle";
import { DIAGRAM, KINDS } from "./burrow.ts";

/** Two of each kind, in any order. Once unfolded, some burrows cannot be organized. */
export function generateBurrow(random: Random, size?: number): string {
  if (size !== undefined) throw new ParseError("every burrow has the same size: leave out --size");
  const letters = random.shuffled([...KINDS, ...KINDS]);
  return DIAGRAM.join("\n").replaceAll("?", () => String(letters.pop()));
}
