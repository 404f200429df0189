// What `--profile` prints and writes for a part that was solved, ran out of time or was stopped with Ctrl-C.
import { onFirstInterrupt } from "../../../at-exit.ts";
import type { CpuProfile, PartDescription } from "../../../execution/jobs.ts";
import { writeAndTell } from "../../../files/gate.ts";
import { userPath } from "../../../files/paths.ts";
import { type Case, caseName } from "../../../inputs/cases.ts";
import { defaultVariant } from "../../../inputs/parts.ts";
import { clearStatus, oneLine, print, warn } from "../../../terminal/output.ts";
import type { Listener } from "../batch.ts";
import type { OutputFiles, OutputRequest } from "./output-files.ts";
import { safeName } from "./paths.ts";

const INTERRUPTED_STATUS = 130;

interface Profiles extends Listener {
  add(item: Case, part: PartDescription, profile: CpuProfile): void;
}

/** Holds each profile until its part is reported, so that it appears under the part's answer. */
export function collectProfiles({ session, flags }: OutputRequest, files: OutputFiles): Profiles {
  const held = new Set<{ item: Case; part: PartDescription; profile: CpuProfile }>();
  const show = flags.json ? warn : print;

  async function present(item: Case, part: PartDescription, profile: CpuProfile): Promise<void> {
    show((await import("./hot-spots.ts")).hotSpots(session.home, profile));
    const path = userPath(`${session.entry.name}.${safeName(defaultVariant(part))}.cpuprofile`);
    writeAndTell(files.pathFor(path, item, part.part), profile.json);
  }

  async function windUp(): Promise<void> {
    await session.solver.interrupt();
    for (const { item, part, profile } of held) {
      show(`\n${oneLine(caseName(item))} part ${part.part}, until Ctrl-C`);
      await present(item, part, profile).catch(files.fail);
    }
    clearStatus();
    process.exit(INTERRUPTED_STATUS);
  }

  if (flags.profile) onFirstInterrupt(windUp);
  return {
    add: (item, part, profile) => void held.add({ item, part, profile }),
    async part(item, { part, fault }) {
      const found = [...held].find((each) => each.item === item && each.part.part === part);
      if (!found) return;
      held.delete(found);
      if (!fault || fault.kind === "time") await present(item, found.part, found.profile).catch(files.fail);
    },
    refused(item) {
      for (const each of held) if (each.item === item) held.delete(each);
    },
  };
}
