// What becomes of a solver's calls of `showGrid` and `showGraph`: replays, and drawings of graphs.
import { join } from "node:path";
import type { RecordedFrame } from "@switchback/pictures";
import { atExit } from "../../../at-exit.ts";
import { loadDrawing } from "../../../drawing/load.ts";
import type { PartDescription, Shown } from "../../../execution/jobs.ts";
import type { Fault } from "../../../execution/protocol.ts";
import { Failure } from "../../../failure.ts";
import { displayPath } from "../../../files/paths.ts";
import { type Case, shortCaseName } from "../../../inputs/cases.ts";
import { MAX_SHOWN_GRAPHS } from "../../../limits.ts";
import { warn } from "../../../terminal/output.ts";
import { ADVICE, formatOf, makerOf } from "./formats.ts";
import type { OutputFiles, OutputRequest } from "./output-files.ts";

interface Replay {
  item: Case;
  part: number;
  frames: RecordedFrame[];
  /** What the page says about a run that did not end well. */
  warning: string | undefined;
}

/** A replay has this warning until its part ends. */
const STOPPED = "The run was stopped before it ended.";

interface ShownPictures {
  add(item: Case, part: PartDescription, shown: Shown): void;
  end(item: Case, part: PartDescription, fault: Fault | undefined): void;
  /** Writes the replays and waits for the graphs. It reports a failure if nothing could fill `--out`. */
  finish(): Promise<void>;
}

export function collectShownPictures({ session, flags, parts }: OutputRequest, files: OutputFiles): ShownPictures {
  const { home, entry, description } = session;
  const { out = "" } = flags;
  const format = formatOf(out);
  const replays: Replay[] = [];
  const replayFor = (item: Case, part: number): Replay | undefined =>
    replays.findLast((each) => each.item === item && each.part === part);
  const graphs: Promise<void>[] = [];
  let isOutFilled = !out || parts.some((part) => makerOf(part, flags));

  /** A graph is written as soon as it arrives, since the part may never end. */
  async function writeGraph(item: Case, part: PartDescription, dot: string): Promise<void> {
    if (graphs.length === MAX_SHOWN_GRAPHS) warn(`Graphs after the first ${MAX_SHOWN_GRAPHS} were dropped.`);
    if (graphs.length >= MAX_SHOWN_GRAPHS) return;
    const isOut = (format === "svg" || format === "dot") && !makerOf(part, flags);
    isOutFilled ||= isOut;
    const path = files.pathFor(isOut ? out : join(home.root, ".switchback", `${entry.name}.svg`), item, part.part);
    files.writePicture(path, item, formatOf(path) === "dot" ? dot : await files.layOut(dot));
  }

  function writeReplays(): void {
    for (const { item, part, frames, warning } of replays.splice(0)) {
      const { replayOf, drawHtml } = loadDrawing(home.scripts);
      const { picture, dropped } = replayOf(`${description.title} · ${shortCaseName(item)}`, frames);
      if (dropped) warn(dropped);
      try {
        files.writePicture(files.pathFor(out, item, part), item, drawHtml(picture, warning));
      } catch (error) {
        files.fail(error);
      }
    }
  }

  // A simulation that never ends is stopped with Ctrl-C, and its replay is still wanted.
  const cancelWritingAtExit = atExit(writeReplays);
  return {
    add(item, part, shown) {
      if ("dot" in shown) return void graphs.push(writeGraph(item, part, shown.dot).catch(files.fail));
      const replay = replayFor(item, part.part);
      if (replay) replay.frames.push(shown.frame);
      else replays.push({ item, part: part.part, frames: [shown.frame], warning: STOPPED });
      isOutFilled = true;
    },
    end(item, { part }, fault) {
      const replay = replayFor(item, part);
      if (replay) replay.warning = fault && `The run ended in an error: ${fault.message}`;
    },
    async finish() {
      cancelWritingAtExit();
      writeReplays();
      await Promise.all(graphs);
      if (!isOutFilled)
        files.fail(new Failure(`${entry.name} has no picture for ${displayPath(out)}: ${ADVICE[format]}.`));
    },
  };
}
