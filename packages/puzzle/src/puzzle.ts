import type { Context, Options, OptionValues, ParseContext } from "./context.ts";
import type { Picture } from "./picture.ts";
import type { Random } from "./random.ts";

export type Answer = number | bigint | string;

/** What a part returns until it is written. It has no answer, and is no failure. */
export const UNSOLVED: unique symbol = Symbol.for("switchback.unsolved");

/**
 * An answer, alone or with a way to rebuild the solution that proves it, which is called outside the timed work.
 * `undefined` and `null` both mean that there is no solution.
 */
export type Outcome<Solution = unknown> = Answer | Proved<Solution> | undefined | null | typeof UNSOLVED;

type Proved<Solution> = {
  answer: Answer;
  solution: () => Solution;
  /** Shown in place of the ladder's `explain`, so that a large solution is built only when it is asked for. */
  explanation?: string;
};

type Solver<Input, Params, Solution> = (input: Input, context: Context<Params>) => Outcome<Solution>;

export interface Variant<Input, Solution = unknown, Params = unknown> {
  name: string;
  /** What this rung changes, in a sentence. */
  idea: string;
  solve: Solver<Input, Params, Solution>;
}

export interface Ladder<Input, Solution = unknown, Params = unknown> {
  /** From the obvious to the tuned. The first is the oracle for the others, and the last is the default. */
  variants: readonly Variant<Input, Solution, Params>[];
  /** Laid over the puzzle's `params` for this part. An example's own come last. */
  params?: Partial<Params>;
  /** Replays a solution under the rules and returns its first fault, if it has one. */
  check?: (input: Input, solution: Solution, answer: Answer) => string | undefined;
  /** Lines for a person to read under the answer, such as the moves to play. */
  explain?: (input: Input, solution: Solution) => string;
  draw?: (input: Input, solution: Solution) => Picture;
  /** Further text formats for `--out`, by file extension. The runner can also draw a `dot` file as an SVG. */
  files?: Readonly<Record<string, (input: Input, solution: Solution) => string>>;
}

export interface Example<Params = unknown> {
  /** The file `inputs/<puzzle>/<name>.txt`, unless `text` is given. The default is "example". */
  name?: string;
  text?: string;
  params?: Partial<Params>;
  /** The expected answers; `null` expects no solution. An example with an answer for one part runs only that part. */
  part1?: Answer | null;
  part2?: Answer | null;
}

/** One of several inputs in a file. */
export interface Position {
  text: string;
  /** The line of the file on which `text` starts, from 1. */
  line: number;
  id?: string | number;
}

export interface Puzzle<
  Input = unknown,
  Params = unknown,
  Declared extends Options = Options,
  Solution1 = unknown,
  Solution2 = unknown,
> {
  title: string;
  /** Values that the real input leaves unsaid and an example may change, such as the size of a grid. */
  params?: Params;
  options?: Declared;
  /** The text has LF line ends and no BOM or empty lines around it. Its spaces are kept, unless `tidy` is set. */
  parse: (text: string, context: ParseContext<Params, Declared>) => Input;
  part1: Solver<Input, Params, Solution1> | Ladder<Input, Solution1, Params>;
  part2?: Solver<Input, Params, Solution2> | Ladder<Input, Solution2, Params>;
  examples?: readonly Example<NoInfer<Params>>[];

  /**
   * Promises that no call leaves anything behind that could change a later call's answer. Solves then share one module,
   * whose code stays warm. Without it, every solve loads the module afresh, which takes about 30 ms.
   */
  stateless?: boolean;
  /** Removes trailing spaces, and indentation that all lines share, before `split` and `parse` see the text. */
  tidy?: boolean;
  /** Cuts a file into the positions that it holds. It should not throw: leave a bad position for `parse` to refuse. */
  split?: (text: string) => readonly Position[];
  /** Whether a command-line argument that names no file is itself an input's text, such as a game's ID. */
  isInline?: (argument: string) => boolean;
  /** Extensions, such as ".map", of files that only serve other inputs, and so are passed over in a folder. */
  companions?: readonly string[];
  /** The shipped input to solve when the user has none of their own. The default is "generated". */
  defaultInput?: string;
  /** The shipped input to benchmark when the user has none of their own. The default is `defaultInput`. */
  benchInput?: string;

  /** Makes a full-size input for `pnpm generate`. What `size` measures is up to the puzzle. */
  generate?: (random: Random, request: { size?: number; options: OptionValues<Declared> }) => string;
  /**
   * Makes an input small enough for the first variant. The tests and `stress` hold the others to it on many of these.
   * Its own `params` can make the work small too, such as 20 steps in place of a million.
   */
  sample?: (random: Random) => string | { text: string; params?: Partial<NoInfer<Params>> };
  /** Runs on another thread, with the task that a solver passed to `delegate`. */
  assist?: (task: never) => void;
}
