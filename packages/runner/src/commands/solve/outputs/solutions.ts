// What `--show` and `--out` make of a part once it is solved.
import { loadDrawing } from "../../../drawing/load.ts";
import type { ExtraOutputs, PartDescription } from "../../../execution/jobs.ts";
import { type Case, caseName, shortCaseName } from "../../../inputs/cases.ts";
import { oneLine, print, warn, windowOf } from "../../../terminal/output.ts";
import type { SolveFlags } from "../flags.ts";
import type { Answered } from "../solve-case.ts";
import { formatOf, makerOf } from "./formats.ts";
import type { OutputFiles, OutputRequest } from "./output-files.ts";

/** What the solver's thread must make besides the answer. */
export function extrasFor(part: PartDescription, flags: SolveFlags): ExtraOutputs {
  const maker = makerOf(part, flags);
  return {
    solution: flags.json,
    picture: flags.show || maker === "draw",
    file: maker === "draw" ? undefined : maker,
    frames: formatOf(flags.out) === "html",
    profile: flags.profile && !part.isPlaceholder,
  };
}

export async function presentSolution(
  request: OutputRequest,
  files: OutputFiles,
  item: Case,
  { part, solved }: Answered,
): Promise<void> {
  const {
    session: { home },
    flags,
    parts,
  } = request;
  const { picture, file } = solved;
  const show = flags.json ? warn : print;
  if (picture) picture.title += ` · ${shortCaseName(item)}`;
  if (flags.show && picture) {
    const window = { ...windowOf(process.stdout), ...(flags.json && { color: false }) };
    show(loadDrawing(home.scripts).drawInTerminal(picture, window));
  }

  const [maker] = parts.filter((each) => each.part === part).map((each) => makerOf(each, flags));
  if (!maker || !flags.out) return;
  const isSvg = formatOf(flags.out) === "svg";
  let contents = file;
  if (maker === "draw") contents = picture && loadDrawing(home.scripts)[isSvg ? "drawSvg" : "drawHtml"](picture);
  else if (maker === "dot" && isSvg && file) contents = await files.layOut(file);
  if (contents === undefined) warn(`${oneLine(caseName(item))} part ${part} has no solution to write.`);
  else files.writePicture(files.pathFor(flags.out, item, part), item, contents);
}
