// What `--show`, `--out` and `--profile` make of each solution.
import { extname, join, parse } from "node:path";
import type { PartDescription } from "../../execution/description.ts";
import type { Extras, Solved } from "../../execution/jobs.ts";
import { Failure, reported, Status } from "../../failure.ts";
import { isProtected, protect, writeOutput } from "../../files/gate.ts";
import { displayPath, userPath } from "../../files/paths.ts";
import { type Case, caseName, shortCaseName } from "../../inputs/cases.ts";
import type { Source } from "../../inputs/sources.ts";
import type { Session } from "../../session.ts";
import { oneLine, print, warn, windowOf } from "../../terminal/output.ts";
import type { Listener } from "./batch.ts";
import type { SolveFlags } from "./flags.ts";

type Drawing = typeof import("../../drawing.ts");

const PICTURE_FORMATS = ["svg", "html"];

const formatOf = (path: string): string => extname(path).slice(1).toLowerCase();

/** What the solver thread must make for these flags. A format that cannot be made is refused before any solving. */
export function extrasFor({ entry }: Session, parts: readonly PartDescription[], flags: SolveFlags): Extras {
  const canDraw = parts.some((part) => part.canDraw);
  const formats = new Set([...(canDraw ? PICTURE_FORMATS : []), ...parts.flatMap((part) => part.files)]);
  const format = flags.out === undefined ? undefined : formatOf(flags.out);
  const noPicture = `${entry.name} has no picture: give its part a \`draw\` function, or call \`showGrid\` in a solver.`;
  if (flags.out && formats.size === 0) throw new Failure(noPicture);
  if (flags.show && !canDraw) warn(noPicture);
  if (format !== undefined && !formats.has(format)) {
    throw new Failure(`--out takes a file that ends in .${[...formats].join(", .")} for ${entry.name}.`);
  }
  if (flags.graph && format !== "svg") throw new Failure("--graph goes with --out FILE.svg.");
  if (flags.graph && !formats.has("dot")) throw new Failure(`${entry.name} has no graph to draw.`);

  const isPicture = format !== undefined && PICTURE_FORMATS.includes(format) && !flags.graph;
  const file = flags.graph ? "dot" : isPicture ? undefined : format;
  return { solution: flags.json, picture: (flags.show && canDraw) || isPicture, file, profile: flags.profile };
}

export function outputWriter(
  session: Session,
  flags: SolveFlags,
  batch: { sources: readonly Source[]; parts: number },
): Listener & { status: Status } {
  // A script of its own, so that a solve which draws nothing does not even parse the drawing code.
  const drawing = (): Drawing => require(join(session.home.scripts, "drawing.cjs"));
  const taken = new Set<string>();
  for (const { path } of batch.sources) if (path) protect(path);

  /** Adds to a path whatever tells this output from the others, and never names an input. */
  function pathFor(path: string, item: Case, part: number): string {
    const { dir, name, ext } = parse(path);
    const marks = [name];
    if (batch.sources.length > 1)
      marks.push(safeName(item.source.path ? parse(item.source.path).name : item.source.label));
    if (item.position) marks.push(safeName(String(item.id ?? item.position)));
    if (batch.parts > 1) marks.push(`part${part}`);
    for (let copy = 1; ; copy++) {
      const candidate = join(dir, `${marks.join(".")}${copy > 1 ? `.${copy}` : ""}${ext}`);
      if (taken.has(candidate.toLowerCase()) || isProtected(candidate)) continue;
      taken.add(candidate.toLowerCase());
      return candidate;
    }
  }

  async function render(format: string, { picture, file }: Solved): Promise<string | undefined> {
    if (flags.graph) return file && drawing().drawDot(file);
    if (!PICTURE_FORMATS.includes(format)) return file;
    return picture && drawing()[format === "svg" ? "drawSvg" : "drawHtml"](picture);
  }

  function write(path: string, contents: string): void {
    writeOutput(path, contents);
    warn(`Wrote ${displayPath(path)}`);
  }

  async function emit(item: Case, part: number, variant: string, solved: Solved): Promise<void> {
    if (solved.picture) solved.picture.title += ` · ${shortCaseName(item)}`;
    const show = flags.json ? warn : print;
    if (solved.profileJson) {
      show((await import("./hot-spots.ts")).hotSpots(session.home, JSON.parse(solved.profileJson)));
      write(pathFor(userPath(`${session.entry.name}.${safeName(variant)}.cpuprofile`), item, part), solved.profileJson);
    }
    if (flags.show && solved.picture) {
      const window = { ...windowOf(process.stdout), ...(flags.json && { color: false }) };
      show(drawing().drawInTerminal(solved.picture, window));
    }
    if (!flags.out) return;
    const contents = await render(formatOf(flags.out), solved);
    if (contents === undefined) warn(`${oneLine(caseName(item))} part ${part} has no solution to write.`);
    else write(pathFor(flags.out, item, part), contents);
  }

  return {
    status: Status.ok,
    async part(item, { part, variant, solved }) {
      try {
        if (solved) await emit(item, part, variant, solved);
      } catch (error) {
        const isBadPicture = error instanceof RangeError;
        this.status = reported(isBadPicture ? new Failure(`Cannot draw: ${error.message}`, Status.wrong) : error);
      }
    },
  };
}

function safeName(text: string): string {
  return text.replace(/[^\p{L}\p{N}_+-]+/gu, "_").slice(0, 60);
}
