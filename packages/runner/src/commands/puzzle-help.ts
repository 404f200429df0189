import type { Status } from "../failure.ts";
import { openSession, type SessionOptions, withSession } from "../session.ts";
import type { Home } from "../workspace/home.ts";
import { type Flags, showHelp } from "./arguments.ts";
import type { Target } from "./target.ts";

/** Shows a command's help. If a puzzle was named, it is loaded so that the help can list its own options too. */
export function showHelpFor(
  home: Home,
  target: Target | undefined,
  usage: string,
  flags: Flags,
  options: SessionOptions = {},
): Promise<Status> {
  if (!target) return showHelp(usage, flags);
  const opening = openSession(home, target.entry, { ...options, inspect: false });
  return withSession(opening, ({ description }) => showHelp(usage, flags, description.options));
}
