// What `--show`, `--out` and `--profile` make of each solution, and of the calls of `showGrid` and `showGraph`.
import { extname, join, parse } from "node:path";
import type { RecordedFrame } from "@switchback/pictures";
import { atExit } from "../../at-exit.ts";
import { Cancelled } from "../../execution/client/solver-process.ts";
import type { PartDescription, Solved } from "../../execution/jobs.ts";
import { Failure, reported, Status } from "../../failure.ts";
import { isProtected, protect, writeAndTell, writeOutput } from "../../files/gate.ts";
import { displayPath, userPath } from "../../files/paths.ts";
import { type Case, caseName, shortCaseName } from "../../inputs/cases.ts";
import { isPersonal, type Source } from "../../inputs/sources.ts";
import { MAX_SHOWN_GRAPHS } from "../../limits.ts";
import type { Session } from "../../session.ts";
import { oneLine, print, warn, windowOf } from "../../terminal/output.ts";
import type { Listener } from "./batch.ts";
import type { SolveFlags } from "./flags.ts";
import { graphLayouts } from "./layout.ts";
import type { Setup } from "./solve-case.ts";
import { keepOutOfGit } from "./unpublished.ts";

interface Outputs extends Listener, Pick<Setup, "extrasFor" | "onShown"> {
  finish(): Promise<void>;
  status(): Status;
}

/** How any puzzle can fill a format. */
const ADVICE: Record<string, string> = {
  svg: "give its part a `draw` function, or call `showGraph` in a solver",
  html: "give its part a `draw` function, or call `showGrid` in a solver",
  dot: "give its part a `files.dot` function, or call `showGraph` in a solver",
};

const formatOf = (path = ""): string => extname(path).slice(1).toLowerCase();

/** The part's own function that `--out` uses, if it has one: `draw`, or one of its `files`. */
function makerOf({ canDraw, files }: PartDescription, { out, graph }: SolveFlags): string | undefined {
  const format = formatOf(out);
  if (canDraw && !graph && (format === "svg" || format === "html")) return "draw";
  return [graph ? "dot" : format, format === "svg" && "dot"].find((name): name is string =>
    files.some((each) => each === name),
  );
}

/** A format that cannot be made is refused before any solving. */
function checkFormat({ entry }: Session, parts: readonly PartDescription[], flags: SolveFlags): void {
  const format = formatOf(flags.out);
  const formats = new Set([...Object.keys(ADVICE), ...parts.flatMap((part) => part.files)]);
  if (flags.show && !parts.some((part) => part.canDraw)) warn(`${entry.name} has no picture: ${ADVICE.html}.`);
  if (flags.out && !formats.has(format))
    throw new Failure(`--out takes a file that ends in .${[...formats].join(", .")} for ${entry.name}.`);
  if (flags.graph && format !== "svg") throw new Failure("--graph goes with --out FILE.svg.");
}

export function outputWriter(
  session: Session,
  flags: SolveFlags,
  { sources, parts, signal }: { sources: readonly Source[]; parts: readonly PartDescription[]; signal?: AbortSignal },
): Outputs {
  checkFormat(session, parts, flags);
  const { home, entry, description } = session;
  // A script of its own, so that a solve which draws nothing does not even parse the drawing code.
  const script = join(home.scripts, "drawing.cjs");
  const drawing = (): typeof import("../../drawing.ts") => require(script);
  const layOut = graphLayouts(script, flags.timeout, signal);
  const pathFor = outputPaths(sources, parts.length);
  const { out = "" } = flags;
  const format = formatOf(out);
  const replays: { item: Case; part: number; frames: RecordedFrame[] }[] = [];
  const graphs: Promise<void>[] = [];
  let isOutFilled = !out || parts.some((part) => makerOf(part, flags));
  let status: Status = Status.ok;

  function fail(error: unknown): void {
    if (error instanceof Cancelled) return;
    status = reported(error instanceof RangeError ? new Failure(`Cannot draw: ${error.message}`, Status.wrong) : error);
  }

  function writePicture(path: string, item: Case, contents: string): void {
    const isSecret = isPersonal(session, item.source, item.problem.text);
    if (isSecret) keepOutOfGit(home, path);
    writeOutput(path, contents);
    warn(`Wrote ${displayPath(path)}${isSecret ? " (it shows your personal input, so it is kept out of git)" : ""}`);
  }

  async function emit(item: Case, part: PartDescription, variant: string, solved: Solved): Promise<void> {
    const { picture, file, profileJson } = solved;
    const show = flags.json ? warn : print;
    if (picture) picture.title += ` · ${shortCaseName(item)}`;
    if (profileJson) {
      show((await import("./hot-spots.ts")).hotSpots(home, JSON.parse(profileJson)));
      writeAndTell(pathFor(userPath(`${entry.name}.${safeName(variant)}.cpuprofile`), item, part.part), profileJson);
    }
    if (flags.show && picture)
      show(drawing().drawInTerminal(picture, { ...windowOf(process.stdout), ...(flags.json && { color: false }) }));
    const maker = makerOf(part, flags);
    if (!maker) return;
    const drawn = maker === "draw" && picture && drawing()[format === "svg" ? "drawSvg" : "drawHtml"](picture);
    const contents = drawn || (maker === "dot" && format === "svg" && file ? await layOut(file) : file);
    if (contents === undefined) warn(`${oneLine(caseName(item))} part ${part.part} has no solution to write.`);
    else writePicture(pathFor(out, item, part.part), item, contents);
  }

  /** At once, since the part may never end. */
  async function writeGraph(item: Case, part: PartDescription, dot: string): Promise<void> {
    if (graphs.length === MAX_SHOWN_GRAPHS) warn(`Graphs after the first ${MAX_SHOWN_GRAPHS} were dropped.`);
    if (graphs.length >= MAX_SHOWN_GRAPHS) return;
    const isOut = (format === "svg" || format === "dot") && !makerOf(part, flags);
    isOutFilled ||= isOut;
    const path = pathFor(isOut ? out : join(home.root, ".switchback", `${entry.name}.svg`), item, part.part);
    writePicture(path, item, formatOf(path) === "dot" ? dot : await layOut(dot));
  }

  function writeReplays(): void {
    for (const { item, part, frames } of replays.splice(0)) {
      const { picture, dropped } = drawing().replayOf(`${description.title} · ${shortCaseName(item)}`, frames);
      if (dropped) warn(dropped);
      try {
        writePicture(pathFor(out, item, part), item, drawing().drawHtml(picture));
      } catch (error) {
        fail(error);
      }
    }
  }

  // A simulation that never ends is stopped with Ctrl-C.
  const forget = atExit(writeReplays);
  return {
    status: () => status,
    extrasFor(part) {
      const maker = makerOf(part, flags);
      const picture = flags.show || maker === "draw";
      const file = maker === "draw" ? undefined : maker;
      return { solution: flags.json, picture, file, frames: format === "html", profile: flags.profile };
    },
    onShown(item, part, shown) {
      if ("dot" in shown) return void graphs.push(writeGraph(item, part, shown.dot).catch(fail));
      const replay = replays.findLast((each) => each.item === item && each.part === part.part);
      if (replay) replay.frames.push(shown.frame);
      else replays.push({ item, part: part.part, frames: [shown.frame] });
      isOutFilled = true;
    },
    async part(item, { part, variant, solved }) {
      const [described] = parts.filter((each) => each.part === part);
      if (solved) await emit(item, described, variant, solved).catch(fail);
    },
    async finish() {
      forget();
      writeReplays();
      await Promise.all(graphs);
      if (!isOutFilled) fail(new Failure(`${entry.name} has no picture for ${displayPath(out)}: ${ADVICE[format]}.`));
    },
  };
}

/** The function that it returns adds to a path whatever tells this output from the others, and never names an input. */
function outputPaths(sources: readonly Source[], parts: number): (path: string, item: Case, part: number) => string {
  const taken = new Set<string>();
  for (const { path } of sources) if (path) protect(path);

  return (path, item, part) => {
    const { dir, name, ext } = parse(path);
    const marks = [name];
    if (sources.length > 1) marks.push(safeName(item.source.path ? parse(item.source.path).name : item.source.label));
    if (item.position) marks.push(safeName(String(item.id ?? item.position)));
    if (parts > 1) marks.push(`part${part}`);
    for (let copy = 1; ; copy++) {
      const candidate = join(dir, `${marks.join(".")}${copy > 1 ? `.${copy}` : ""}${ext}`);
      if (taken.has(candidate.toLowerCase()) || isProtected(candidate)) continue;
      taken.add(candidate.toLowerCase());
      return candidate;
    }
  };
}

function safeName(text: string): string {
  return text.replace(/[^\p{L}\p{N}_+-]+/gu, "_").slice(0, 60);
}
