import { isDeepStrictEqual } from "node:util";
import { type Puzzle, seededRandom } from "@switchback/puzzle";
import { Failure } from "../../failure.ts";
import type { JobValue } from "../jobs.ts";
import { paramValue } from "../param-texts.ts";
import { paramKindsOf, paramTextsOf } from "./params.ts";

/** The puzzle's small input for a seed, with its own parameters as text. */
export function makeSample(puzzle: Puzzle, seed: number): JobValue<"sample"> {
  const made = puzzle.sample?.(seededRandom(seed));
  const { text, params = {} } = typeof made === "string" ? { text: made } : { ...made };
  if (typeof text !== "string") throw new Failure("`sample` must return a text, or { text, params }");
  const kinds = paramKindsOf(puzzle);
  const texts = paramTextsOf(puzzle, params);
  for (const [name, value] of Object.entries(params)) {
    if (!Object.hasOwn(kinds, name))
      throw new Failure(`\`sample\` sets "${name}", which is not among the puzzle's params`);
    if (!isDeepStrictEqual(paramValue(texts[name], kinds[name]), value))
      throw new Failure(`\`sample\` sets "${name}" to a value that --param could not give it: ${texts[name]}`);
  }
  return Object.keys(texts).length > 0 ? { text, params: texts } : { text };
}
