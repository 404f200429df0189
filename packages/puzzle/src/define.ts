import type { Context, Options, ParseContext } from "./context.ts";
import type { Example, Ladder, Outcome, Puzzle, Variant } from "./puzzle.ts";

/** The promise allows any symbol because TypeScript widens an `UNSOLVED` that an async function returns. */
type SolverDefinition<Input, Solution, Params> = (
  input: Input,
  context: Context<Params>,
) => Outcome<Solution> | Promise<Outcome<Solution> | symbol>;

interface VariantDefinition<Input, Solution, Params> extends Omit<Variant<Input>, "solve"> {
  solve: SolverDefinition<Input, Solution, Params>;
}

interface LadderDefinition<Input, Solution, Params, Own> extends Omit<Ladder<Input, Solution>, "variants" | "params"> {
  variants: readonly VariantDefinition<Input, Solution, unknown extends Own ? Params : NoInfer<Params & Own>>[];
  /** Laid over the puzzle's `params` for this part. An example's own come last. */
  params?: Own;
}

type PartDefinition<Input, Solution, Params, Own> =
  SolverDefinition<Input, Solution, Params> | LadderDefinition<Input, Solution, Params, Own>;

interface PuzzleDefinition<Input, Params, Declared extends Options, Solution1, Solution2, Own1, Own2>
  extends Omit<Puzzle<Input, Params, Declared>, "parse" | "part1" | "part2" | "examples" | "sample"> {
  /** The text has LF line ends and no BOM or empty lines around it. Its spaces are kept, unless `tidy` is set. */
  parse: (text: string, context: ParseContext<Params & NoInfer<Own1 | Own2>, Declared>) => Input | Promise<Input>;
  part1: PartDefinition<Input, Solution1, Params, Own1>;
  part2?: PartDefinition<Input, Solution2, Params, Own2>;
  sample?: Puzzle<Input, NoInfer<Params & Own1 & Own2>>["sample"];
  examples?: readonly Example<NoInfer<Params & Own1 & Own2>>[];
}

/**
 * Lets types flow from `parse`, `params` and `options` to the parts, with no annotations. `parse` and any solver may
 * be `async`. The runner awaits them; so must code that calls them through the returned puzzle.
 */
export function definePuzzle<
  Input,
  Params,
  const Declared extends Options,
  Solution1,
  Solution2,
  Own1 = unknown,
  Own2 = unknown,
>(
  puzzle: PuzzleDefinition<Input, Params, Declared, Solution1, Solution2, Own1, Own2>,
): Puzzle<Input, Params, Declared, Solution1, Solution2> {
  return puzzle as Puzzle<Input, Params, Declared, Solution1, Solution2>;
}
