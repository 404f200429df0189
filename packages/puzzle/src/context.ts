/** A command-line option of one puzzle. Declared as `mustRicochet`, it is typed as `--must-ricochet`. */
export interface Option {
  /** A `flag` takes no value, a `count` a whole number from 1, a `file` a path for `readFile`, and `text` anything. */
  kind: "flag" | "count" | "file" | "text";
  about: string;
}

export type Options = Record<string, Option>;

export type OptionValues<Declared extends Options> = {
  readonly [Name in keyof Declared]?: {
    flag: boolean;
    count: number;
    file: string;
    text: string;
  }[Declared[Name]["kind"]];
};

export interface ParseContext<Params = unknown, Declared extends Options = Options> {
  /** The puzzle's `params`, with the part's own laid over them, and an example's over those. */
  readonly params: Params;
  /** The puzzle's options that the user gave. */
  readonly options: OptionValues<Declared>;
  /** The text of a file that the input refers to, looked for beside the input; `undefined` if there is none. */
  readFile(name: string): string | undefined;
}

/** A variant's measures of its own work. Any search reports `states`. */
export type Counters = Readonly<Record<string, number>>;

export interface Context<Params = unknown> {
  readonly part: 1 | 2;
  readonly params: Params;
  /** The bytes that the solver may allocate, its assistants included. */
  readonly memoryLimit: number;
  /** The threads that the solver may use, its own included. */
  readonly threads: number;
  /** Sets counters. They are shown live on a long solve, so report every few thousand steps, and once at the end. */
  readonly report: (counters: Counters) => void;
  /**
   * Asks another thread to run the puzzle's `assist(task)`, and returns at once. The task is copied, but for its
   * `SharedArrayBuffer`s. Help may come late, even after the solve has ended, or never: do not wait for it to start.
   */
  readonly delegate: (task: unknown) => void;
}
