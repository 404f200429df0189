// The actions that only look or point at something. Undo passes over them, and they leave Redo as it is.

import type { Cell, Color } from "../../rules/game.ts";
import { HINT_COUNT, hasRobotFor, isFinished, type State } from "./state.ts";

export function enter(state: State, mode: State["mode"]): State {
  if (mode === "playing" && state.needsGoal) throw new Error("This round has no goal yet. Tap its cell first.");
  return { ...state, mode, tool: state.tool === "robot" ? "goal" : state.tool, cursor: undefined, solution: undefined };
}

export const takeHint = (state: State): State =>
  isFinished(state) ? state : { ...state, hints: Math.min(state.hints + 1, HINT_COUNT), solution: undefined };

export const solve = (state: State): State => ({ ...enter(state, "playing"), solution: { index: 0, step: 0 } });

/** While setting up, the next tap then places it. */
export function choose(state: State, chosen: Color): State {
  if (!hasRobotFor(state.game, chosen)) return state;
  return { ...state, chosen, tool: state.mode === "setup" ? "robot" : state.tool };
}

export const setTool = (state: State, tool: State["tool"]): State => ({ ...state, tool });

export const setCursor = (state: State, cursor: Cell | undefined): State => ({ ...state, cursor });

export const seek = (state: State, index: number, step: number): State => ({ ...state, solution: { index, step } });
