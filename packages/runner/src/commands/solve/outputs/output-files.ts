// The files that one `solve` writes, and what became of them.

import { drawingScriptIn } from "../../../drawing/load.ts";
import { Cancelled } from "../../../execution/client/solver-process.ts";
import type { PartDescription } from "../../../execution/jobs.ts";
import { Failure, reported, Status } from "../../../failure.ts";
import { writeOutput } from "../../../files/gate.ts";
import { displayPath } from "../../../files/paths.ts";
import type { Case } from "../../../inputs/cases.ts";
import { isPersonal } from "../../../inputs/personal-inputs.ts";
import type { Source } from "../../../inputs/source.ts";
import { keepOutOfGit } from "../../../inputs/unpublished.ts";
import type { Session } from "../../../session.ts";
import { warn } from "../../../terminal/output.ts";
import type { SolveFlags } from "../flags.ts";
import { graphLayouts } from "./graph-layouts.ts";
import { outputPaths } from "./paths.ts";

export interface OutputRequest {
  session: Session;
  flags: SolveFlags;
  sources: readonly Source[];
  parts: readonly PartDescription[];
  signal?: AbortSignal;
}

export class OutputFiles {
  status: Status = Status.ok;
  readonly pathFor: ReturnType<typeof outputPaths>;
  /** Turns DOT into SVG. */
  readonly layOut: (dot: string) => Promise<string>;
  readonly #session: Session;

  constructor({ session, flags, sources, parts, signal }: OutputRequest) {
    this.#session = session;
    this.pathFor = outputPaths(sources, parts);
    this.layOut = graphLayouts(drawingScriptIn(session.home.scripts), flags.timeout, signal);
  }

  writePicture(path: string, item: Case, contents: string): void {
    const isSecret = isPersonal(this.#session, item.source, item.problem.text);
    if (isSecret) keepOutOfGit(this.#session.home, path);
    writeOutput(path, contents);
    warn(`Wrote ${displayPath(path)}${isSecret ? " (it shows your personal input, so it is kept out of git)" : ""}`);
  }

  /** Reports a picture that could not be made or written. The solving goes on. */
  readonly fail = (error: unknown): void => {
    if (error instanceof Cancelled) return;
    const isBadPicture = error instanceof RangeError;
    this.status = reported(isBadPicture ? new Failure(`Cannot draw: ${error.message}`, Status.wrong) : error);
  };
}
