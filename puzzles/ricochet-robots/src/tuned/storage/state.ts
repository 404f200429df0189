import type { Lineup } from "../../rules/moves.ts";
import { type Token, tokenOf } from "../../rules/token.ts";
import type { SearchConfig } from "../board/config.ts";

/** A token for each robot number, sorted within each group, so that swapping interchangeable robots changes nothing. */
export type State = Int32Array;

/** A state is always five tokens. `ABSENT` stands for each robot that the game lacks. */
export const TOKENS = 5;
const ABSENT: Token = 0xffff;

export function stateOf(config: SearchConfig, lineup: Lineup): State {
  const state = new Int32Array(TOKENS).fill(ABSENT);
  for (const { color, cell, history } of lineup) {
    const group = config.groups[config.colors.indexOf(color)];
    // `ABSENT` sorts last, so the group's last place is free until the group is full.
    replaceToken(config, state, config.groups.lastIndexOf(group), tokenOf(cell, history));
  }
  return state;
}

/** Gives a robot a new token, and sorts that into its group. Returns the robot's new number. */
export function replaceToken({ groups, robotCount }: SearchConfig, state: State, robot: number, token: Token): number {
  const group = groups[robot];
  let place = robot;
  for (; place > 0 && state[place - 1] > token && groups[place - 1] === group; place--) state[place] = state[place - 1];
  for (; place + 1 < robotCount && state[place + 1] < token && groups[place + 1] === group; place++) {
    state[place] = state[place + 1];
  }
  state[place] = token;
  return place;
}
