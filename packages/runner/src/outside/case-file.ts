import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../at-exit.ts";
import type { Case } from "../inputs/cases.ts";

/** Returns a file that holds exactly this case. An example, or one case out of several, is written to a temporary file. */
export function fileOfCase({ source, position, problem }: Case): string {
  if (source.path && !position) return source.path;
  const file = join(temporaryFolder(), "input.txt");
  writeFileSync(file, `${problem.text}\n`);
  return file;
}
