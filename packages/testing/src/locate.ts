import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  compileRunner,
  type Home,
  installedHome,
  listPuzzles,
  openSession,
  pathWithin,
  type Session,
  type SessionOptions,
} from "@switchback/runner";

/** The workspace, or the installed package's dist/. */
const tools = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "..");

/** Opens the puzzle that a test file belongs to, compiled and run just as `solve` would. */
export async function sessionFor(testUrl: string, options: SessionOptions = {}): Promise<Session> {
  const home = await homeOf(fileURLToPath(testUrl));
  const entry = listPuzzles(home).find(({ folder }) => pathWithin(folder, fileURLToPath(testUrl)) !== undefined);
  if (!entry) throw new Error(`${testUrl} is not inside a puzzle's folder`);
  return openSession(home, entry, { muted: true, ...options });
}

async function homeOf(testFile: string): Promise<Home> {
  if (existsSync(join(tools, "switchback.cjs"))) return installedHome(tools, dirname(testFile));
  return { kind: "workspace", root: tools, scripts: await compileRunner(tools) };
}
