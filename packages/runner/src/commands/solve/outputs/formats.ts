// Which of a part's functions fills the format that `--out` asks for.
import { extname } from "node:path";
import type { PartDescription } from "../../../execution/jobs.ts";
import { Failure } from "../../../failure.ts";
import type { Session } from "../../../session.ts";
import { warn } from "../../../terminal/output.ts";
import type { SolveFlags } from "../flags.ts";

/** How any puzzle can fill a format. */
export const ADVICE: Record<string, string> = {
  svg: "give its part a `draw` function, or call `showGraph` in a solver",
  html: "give its part a `draw` function, or call `showGrid` in a solver",
  dot: "give its part a `files.dot` function, or call `showGraph` in a solver",
};

export const formatOf = (path = ""): string => extname(path).slice(1).toLowerCase();

/** The part's own function that `--out` uses, if it has one: `draw`, or one of its `files`. */
export function makerOf({ canDraw, files }: PartDescription, { out, graph }: SolveFlags): string | undefined {
  const format = formatOf(out);
  if (canDraw && !graph && (format === "svg" || format === "html")) return "draw";
  return [graph ? "dot" : format, format === "svg" && "dot"].find((name): name is string =>
    files.some((each) => each === name),
  );
}

/** A format that cannot be made is refused before any solving. */
export function checkFormat({ entry }: Session, parts: readonly PartDescription[], flags: SolveFlags): void {
  const format = formatOf(flags.out);
  const formats = new Set([...Object.keys(ADVICE), ...parts.flatMap((part) => part.files)]);
  if (flags.show && !parts.some((part) => part.canDraw)) warn(`${entry.name} has no picture: ${ADVICE.html}.`);
  if (flags.out && !formats.has(format))
    throw new Failure(`--out takes a file that ends in .${[...formats].join(", .")} for ${entry.name}.`);
  if (flags.graph && format !== "svg") throw new Failure("--graph goes with --out FILE.svg.");
}
