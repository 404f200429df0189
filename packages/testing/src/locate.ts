import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  compileRunner,
  listPuzzles,
  openSession,
  pathWithin,
  type Session,
  type SessionOptions,
} from "@switchback/runner";

const root = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "..");

/** Opens the puzzle that a test file belongs to, compiled and run just as `solve` would. */
export async function sessionFor(testUrl: string, options: SessionOptions = {}): Promise<Session> {
  const home = { kind: "workspace", root, scripts: await compileRunner(root) } as const;
  const entry = listPuzzles(home).find(({ folder }) => pathWithin(folder, fileURLToPath(testUrl)) !== undefined);
  if (!entry) throw new Error(`${testUrl} is not inside a puzzle's folder`);
  return openSession(home, entry, { muted: true, ...options });
}
