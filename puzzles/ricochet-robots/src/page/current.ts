// Holds the current session, and keeps the screen, the solver and the browser's history in step with it.

import { type Entry, entryOf, reopen, visit } from "./model/history.ts";
import { formatLink } from "./model/link.ts";
import { type Action, act, findings, firstSession, hear, leavesRound, type Session } from "./model/session.ts";
import { workOn } from "./solver.ts";

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export let session = firstSession(newSeed());
/** What the solver has found out about that session. */
export let found = findings(session);
let draw: () => void;
/** While the address bar has a link that cannot be read, the link of the state that is shown in its place. */
let substitute: string | undefined;

export function start(drawSession: () => void): void {
  draw = drawSession;
  addEventListener("popstate", () => arrive((entry) => visit(session, entry)));
  arrive(reopen);
}

function arrive(sessionAt: (entry: Entry) => Session): void {
  substitute = undefined;
  try {
    const next =
      location.hash === "" ? session : sessionAt({ link: location.hash, steps: history.state?.past && history.state });
    // The link may be as it should already, but the steps beside it are out of date.
    record(next, "replaceState");
    show(next);
  } catch (error) {
    substitute = formatLink(session.state);
    show({ ...session, message: `${sentenceOf(error)} This board is not the link's.` });
  }
}

/** The reason for a refusal goes to `refuse`, or to the status line. */
export function perform(action: Action, refuse = (message: string): void => show({ ...session, message })): boolean {
  try {
    show(act(session, action), leavesRound(action));
    return true;
  } catch (error) {
    refuse(sentenceOf(error));
    return false;
  }
}

export function show(next: Session, isNewEntry = false): void {
  // Browsers allow only so many changes to the history in a second, and a replay draws more often.
  const isChanged = formatLink(next.state) !== (substitute ?? location.hash) || next.past !== session.past;
  if (isChanged) record(next, isNewEntry || substitute ? "pushState" : "replaceState");
  session = next;
  found = findings(session);
  workOn(found.question, (question, reply) => show(hear(session, question, reply)));
  draw();
}

function record(next: Session, method: "pushState" | "replaceState"): void {
  const { link, steps } = entryOf(next);
  history[method]({ ...history.state, ...steps }, "", link);
  substitute = undefined;
}

function sentenceOf(error: unknown): string {
  const { message } = error as Error;
  return message[0].toUpperCase() + message.slice(1) + (message.endsWith(".") ? "" : ".");
}
