// Holds the session, and keeps the screen, the solver and the browser's history in step with it. An entry of that
// history has the state in its link, and the steps to undo and redo beside it.

import { formatLink, parseLink } from "./model/link.ts";
import {
  type Action,
  act,
  findings,
  firstSession,
  hear,
  leavesRound,
  linksBeforeMoves,
  type Session,
} from "./model/session.ts";
import { Solver } from "./solver.ts";

export const newSeed = (): number => Math.random() * 2 ** 32;

export class Page {
  #session = firstSession(newSeed());
  readonly #draw: (session: Session) => void;
  readonly #solver = new Solver((question, reply) => this.update((session) => hear(session, question, reply)));
  /** The link of the state that was last saved. */
  #saved = "";
  /** The address bar has a link that cannot be read, which must not be overwritten. */
  #isLinkUnread = false;

  constructor(draw: (session: Session) => void) {
    this.#draw = draw;
  }

  get session(): Session {
    return this.#session;
  }

  followLink(): void {
    const { answers, state: current } = this.#session;
    try {
      const state = location.hash === "" ? current : parseLink(location.hash);
      const { past = linksBeforeMoves(state), future = [] } = history.state ?? {};
      this.#session = { state, past, future, answers };
      this.#isLinkUnread = false;
      this.#saved = "";
      this.#show(this.#session);
    } catch (error) {
      this.#isLinkUnread = true;
      this.#saved = formatLink(current);
      this.#show({ ...this.#session, message: `${sentenceOf(error)} This board is not the link's.` });
    }
  }

  /** The reason for a refusal goes to `refuse`, or to the status line. */
  act(action: Action, refuse = (message: string): void => this.#show({ ...this.#session, message })): boolean {
    try {
      this.#show(act(this.#session, action), leavesRound(action));
      return true;
    } catch (error) {
      refuse(sentenceOf(error));
      return false;
    }
  }

  update(change: (session: Session) => Session): void {
    this.#show(change(this.#session));
  }

  #show(session: Session, isNewEntry = false): void {
    const { state, past, future } = session;
    const link = formatLink(state);
    const isSaved = link === this.#saved && past === this.#session.past;
    this.#session = session;
    this.#solver.workOn(findings(session).question);
    this.#draw(session);
    // Browsers allow only so many changes to the history in a second, and a replay draws more often.
    if (isSaved) return;
    const entry = { ...history.state, past, future };
    if (isNewEntry || this.#isLinkUnread) history.pushState(entry, "", link);
    else history.replaceState(entry, "", link);
    this.#saved = link;
    this.#isLinkUnread = false;
  }
}

function sentenceOf(error: unknown): string {
  const { message } = error as Error;
  return message[0].toUpperCase() + message.slice(1) + (message.endsWith(".") ? "" : ".");
}
