// Holds the current session, and keeps the screen, the solver and the browser's history in step with it. An entry of
// that history has the state in its link, and the steps to undo and redo beside it.

import { formatLink, parseLink } from "./model/link.ts";
import { type Action, act, findings, firstSession, hear, leavesRound, pastOf, type Session } from "./model/session.ts";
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
  addEventListener("popstate", followLink);
  followLink();
}

function followLink(): void {
  substitute = undefined;
  try {
    const state = location.hash === "" ? session.state : parseLink(location.hash);
    const { past = pastOf(state), future = [] } = history.state ?? {};
    show({ state, past, future, answers: session.answers });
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
  const link = formatLink(next.state);
  // Browsers allow only so many changes to the history in a second, and a replay draws more often.
  if (link !== (substitute ?? location.hash)) {
    const entry = { ...history.state, past: next.past, future: next.future };
    history[isNewEntry || substitute ? "pushState" : "replaceState"](entry, "", link);
    substitute = undefined;
  }
  session = next;
  found = findings(session);
  workOn(found.question, (question, reply) => show(hear(session, question, reply)));
  draw();
}

function sentenceOf(error: unknown): string {
  const { message } = error as Error;
  return message[0].toUpperCase() + message.slice(1) + (message.endsWith(".") ? "" : ".");
}
