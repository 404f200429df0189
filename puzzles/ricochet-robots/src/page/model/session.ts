// The state with its history, and with the solver's answers. The page is drawn from one such value, and nothing here
// touches the browser.

import { seededRandom } from "@switchback/puzzle";
import { parseGame } from "../../formats/parse.ts";
import { facesOf } from "../../formats/tiles.ts";
import { dealOne } from "../../generate.ts";
import { MAX_UNDONE } from "../../rules/limits.ts";
import { type Answers, type Findings, findingsOf, type Progress, type Question, type Reply } from "./answers.ts";
import * as attention from "./attention.ts";
import * as boards from "./boards.ts";
import * as edits from "./edits.ts";
import { formatLink, parseLink } from "./link.ts";
import * as rounds from "./rounds.ts";
import { roundToSetUp, withBests } from "./score.ts";
import { type Change, newGame, type State } from "./state.ts";
import { describeNewGame } from "./wording.ts";

export interface Session {
  readonly state: State;
  /** The links that undo and redo lead to, each with the nearest last. */
  readonly past: readonly string[];
  readonly future: readonly string[];
  readonly answers: Answers;
  readonly progress?: Progress;
  /** The solver was cancelled, or has failed. It rests until the next step or request. */
  readonly isHalted?: boolean;
  /** It takes the place of the usual status line, until the next action. */
  readonly message?: string;
}

/** Each takes a state and gives the next, or throws an error that says why it cannot. */
const ACTIONS = { ...boards, ...edits, ...rounds, ...attention };
type Actions = typeof ACTIONS;

/** An action's name and its arguments, such as `["setRobotCount", 3]`. */
export type Action = {
  [Name in keyof Actions]: Parameters<Actions[Name]> extends [State, ...infer Rest] ? [Name, ...Rest] : never;
}[keyof Actions];

/** Whether an action leaves a board or a round behind, for the browser's Back to return to. */
export const leavesRound = ([name]: Action): boolean => name in boards || name === "nextRound" || name === "restart";

export function firstSession(seed: number): Session {
  const game = parseGame(dealOne(seededRandom(seed), false, 4));
  return { state: newGame(game, facesOf(game.board), true), past: [], future: [], answers: new Map() };
}

export function act(session: Session, [name, ...rest]: Action): Session {
  const action = ACTIONS[name] as (state: State, ...rest: unknown[]) => Change;
  const isSettingUp = name in boards || name in edits;
  const { remark, lastGame, ...changed } = action(isSettingUp ? roundToSetUp(session.state) : session.state, ...rest);
  if (name in attention) {
    const asksSolver = name === "solve" || name === "takeHint";
    return { ...session, state: changed, message: remark, ...(asksSolver && { isHalted: false, progress: undefined }) };
  }
  const { past, future, answers } = session;
  const state = withBests(changed, answers);
  const message = lastGame ? describeNewGame(withBests({ ...state, results: lastGame }, answers).results) : remark;
  const before = formatLink(session.state);
  if (formatLink(state) === before) return { state, past, future, answers, message };
  return { state, past: [...past, before].slice(-MAX_UNDONE), future: [], answers, message };
}

export function undo(session: Session): Session {
  const { state, past, future, answers } = session;
  const link = past.at(-1);
  if (link === undefined) return session;
  return {
    state: withBests(parseLink(link), answers),
    past: past.slice(0, -1),
    future: [...future, formatLink(state)],
    answers,
  };
}

const reversed = (session: Session): Session => ({ ...session, past: session.future, future: session.past });

export const redo = (session: Session): Session => reversed(undo(reversed(session)));

export function findings({ state, answers, isHalted }: Session): Findings {
  const found = findingsOf(state, answers);
  return isHalted ? { ...found, question: undefined } : found;
}

export function hear(session: Session, { key }: Question, reply: Reply): Session {
  if ("failure" in reply) return halt(session, reply.failure);
  if ("progress" in reply) return { ...session, progress: reply.progress };
  return { ...session, progress: undefined, answers: new Map(session.answers).set(key, reply.answer) };
}

/** Stops the solver. A request that it has not answered is taken back. */
export function halt(session: Session, message: string): Session {
  const halted = { ...session, isHalted: true, message };
  if (findings(session).shown) return halted;
  const { solution, hints } = session.state;
  return { ...halted, state: { ...session.state, solution: undefined, hints: solution ? hints : 0 } };
}
