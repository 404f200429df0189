// What the browser's history holds, and what happens on arriving at one of its entries. Going Back or Forward is one
// more step that Undo takes back, and Redo stays as it is. So nothing that was within reach before gets out of reach.

import { MAX_UNDONE } from "../../rules/limits.ts";
import { formatLink, parseLink } from "./link.ts";
import { withBests } from "./score.ts";
import type { Session } from "./session.ts";
import { type State, withGame } from "./state.ts";

export interface Entry {
  readonly link: string;
  /** They are kept for a reload. A link that was typed or followed has none. */
  readonly steps?: Pick<Session, "past" | "future">;
}

export const entryOf = ({ state, past, future }: Session): Entry => ({
  link: formatLink(state),
  steps: { past, future },
});

/** The session of a page that has just been loaded. */
export function reopen({ link, steps }: Entry): Session {
  const state = parseLink(link);
  return { state, past: steps?.past ?? pastOf(state), future: steps?.future ?? [], answers: new Map() };
}

/** The session after Back, Forward or a new link in the address bar. */
export function visit(session: Session, { link, steps }: Entry): Session {
  const { answers } = session;
  // The session's steps are newer than the entry's, unless it has none, as when the page was loaded on a damaged link.
  const { past, future } = steps && session.past.length + session.future.length === 0 ? steps : session;
  const state = withBests(parseLink(link), answers);
  const left = formatLink(session.state);
  const added = left === formatLink(state) ? [] : [left, ...(steps ? [] : pastOf(state))];
  return { state, past: [...past, ...added].slice(-MAX_UNDONE), future, answers };
}

/** The past of a link that comes without one: its moves can be undone. */
function pastOf(state: State): string[] {
  const counts = [...state.moves.keys()].slice(-MAX_UNDONE);
  return counts.map((count) => formatLink({ ...withGame(state, {}), moves: state.moves.slice(0, count) }));
}
