// Runs the tests through turbo, which replays a pass only while nothing that it read has changed.
import { join } from "node:path";
import { expireChangedReads } from "../../../bin/reads.cjs";
import { temporaryFolder } from "../../at-exit.ts";
import { writing } from "../../files/gate.ts";
import { pathWithin } from "../../files/paths.ts";
import type { Home } from "../../workspace/home.ts";
import { listPuzzles } from "../../workspace/puzzles.ts";
import { runTurbo } from "../../workspace/tools.ts";
import { fingerprint } from "./fingerprint.ts";

export function testThroughTurbo(
  home: Home,
  folders: readonly string[],
  { force, env }: { force?: boolean; env: Record<string, string> },
): Promise<boolean> {
  const puzzles = listPuzzles(home).filter(({ folder }) => folders.includes(folder));
  for (const { folder } of puzzles) writing(folder, () => expireChangedReads(folder));
  // The tests get an empty temporary folder, so whatever they read there is their own work, and is not logged.
  const scratch = temporaryFolder();
  const logger = join(home.root, "packages", "runner", "bin", "log-reads.cjs");
  const filters = folders.map((folder) => `--filter=./${pathWithin(home.root, folder)}`);
  const options = ["--concurrency=100%", "--log-order=grouped", ...filters, ...(force ? ["--force"] : [])];
  return runTurbo(home, ["test", ...options], {
    env: {
      ...env,
      TMPDIR: scratch,
      TEMP: scratch,
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(logger)}`,
      SWITCHBACK_FINGERPRINT: fingerprint(home.root),
    },
  });
}
