// The actions that only point at something. Undo passes over them.

import type { Cell, Color } from "../../rules/game.ts";
import { hasRobotFor, type State } from "./state.ts";

/** While setting up, the next tap then places it. */
export function choose(state: State, chosen: Color): State {
  if (!hasRobotFor(state.game, chosen)) return state;
  return { ...state, chosen, tool: state.mode === "setup" ? "robot" : state.tool };
}

export const setTool = (state: State, tool: State["tool"]): State => ({ ...state, tool });

export const setCursor = (state: State, cursor: Cell | undefined): State => ({ ...state, cursor });

export const seek = (state: State, index: number, step: number): State => ({ ...state, solution: { index, step } });
