// The states of optimal solutions, found backwards from the nodes that finish in one move.

import { facing, hasWall, SIDES } from "../../rules/game.ts";
import { historyAfter, historyCount, isRebound } from "../../rules/history.ts";
import { cellOf, historyOf, tokenOf } from "../../rules/token.ts";
import type { SearchConfig } from "../board/config.ts";
import { hasOtherRobot } from "../board/slides.ts";
import { cellAt, END, headingAt, poseOf } from "../board/tracks.ts";
import type { Nodes } from "../storage/nodes.ts";
import { depthAt, NO_NODE, type Node, PARENT, RECORD, stateAt } from "../storage/record.ts";
import { replaceToken, type State } from "../storage/state.ts";
import type { OptimalStates } from "./replay.ts";

export function statesOfOneSolution({ records }: Nodes, last: Node): OptimalStates {
  const states: State[][] = [];
  for (let node = last; node !== NO_NODE; node = records[RECORD * node + PARENT]) states.push([stateAt(records, node)]);
  return states.reverse();
}

/** A node remembers only one parent. The others are found by undoing every move, and looking up the result. */
export function statesOfAllSolutions(config: SearchConfig, nodes: Nodes, lastNodes: readonly Node[]): OptimalStates {
  const { records } = nodes;
  const states = [lastNodes.map((node) => stateAt(records, node))];
  for (let depth = depthAt(records, RECORD * lastNodes[0]) - 1; depth >= 0; depth--) {
    const parents = new Set<Node>();
    for (const state of states[states.length - 1]) {
      for (const before of config.colors.flatMap((_, robot) => [...predecessors(config, state, robot)])) {
        const node = nodes.find(before);
        if (node !== NO_NODE && depthAt(records, RECORD * node) === depth) parents.add(node);
      }
    }
    states.push(Array.from(parents, (node) => stateAt(records, node)));
  }
  return states.reverse();
}

/** Every state from which one slide of a robot leads to this one. */
function* predecessors(config: SearchConfig, state: State, robot: number): Iterable<State> {
  const cells = state.map(cellOf);
  const isTaken = (cell: number): boolean => hasOtherRobot(config, cells, robot, cell);
  const tracks = config.tracks[robot];
  const to = cells[robot];
  for (const arrival of SIDES) {
    if (!hasWall(config.board, to, arrival) && !isTaken(to + config.strides[arrival])) continue;
    for (let at = tracks[poseOf(to, facing(arrival))]; at !== END && !isTaken(cellAt(at)); at = tracks[at]) {
      const side = facing(headingAt(at));
      for (let history = 0; cellAt(at) !== to && history < historyCount(config); history++) {
        const leadsHere = historyAfter(history, side, config.noRebounds) === historyOf(state[robot]);
        if (!leadsHere || isRebound(history, side)) continue;
        const before = state.slice();
        replaceToken(config, before, robot, tokenOf(cellAt(at), history));
        yield before;
      }
    }
  }
}
