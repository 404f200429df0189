// A* with partial expansion and no open list, under lower bounds that grow stronger as a game proves harder.
//
// The search runs in passes. Each has a limit on the length of a solution, one more than the pass before, and keeps
// just the states whose depth and lower bound add up to no more. A move to any other state is not stored: it stays
// pending, as one bit of its parent, for a later pass to try again.
//
// The bounds are consistent: no move lowers one by more than one. So a state first fits the limit by way of a shortest
// path to it, it is never reopened, and a pass may take its nodes in any order, on any number of threads. It takes the
// deepest first, which brings the last pass to a solution early. A stronger bound may join at any time, because the
// weaker one has kept every state that the stronger would have.
//
// The folders, each of which uses only those after it:
//
//     search/      the passes, and the inner loop (expander.ts)
//     solutions/   from states back to moves, for one solution or all
//     bounds/      the tables of lower bounds
//     storage/     states, nodes and their hash table
//     board/       how robots slide
//
// Glossary
//
//     finisher     a robot that may stop on the goal: the goal's own, or any for the wildcard
//     helper       a robot that a bound moves so that the finisher can stop against it
//     team         a finisher and up to two helpers: solo, pair or trio
//     bounce       a slide that ends against another robot
//     free move    a relaxed move: a slide that may end on any cell, as if a blocker stood ready there
//     pose         a cell and a heading
//     tracks       for each pose, the next one of a slide on the empty board
//     line         the cells of one slide from wall to wall
//     history      what the optional rules remember of a robot's moves
//     token        a robot's cell and history, as one number
//     group        robots that are interchangeable
//     node         the number of a kept state; its record holds the state, its depth, its parent and its pending moves
//     frontier     the nodes that have pending moves
//     layer        the part of a table for one number of moves
//     plane        the part of a layer for 32 of the finisher's cells, one bit each

import { type Game, mayFinish } from "../rules/game.ts";
import { isSolved, startLineup } from "../rules/moves.ts";
import type { Solver } from "../rules/solution.ts";
import { configFor } from "./board/config.ts";
import { straightTracks } from "./board/tracks.ts";
import { freeDistances, UNREACHABLE } from "./bounds/backward-search.ts";
import { Search, type Tuning } from "./search/search.ts";
import { allSolutions } from "./solutions/all-solutions.ts";
import { firstSolution } from "./solutions/replay.ts";
import { stateOf } from "./storage/state.ts";

export function tuned(tuning: Tuning): Solver {
  return (wholeGame, context) => {
    const straight = straightTracks(wholeGame.board);
    const straightDistances = freeDistances(wholeGame.goal.cell, [straight]);
    // A robot that is walled off from the goal can never meet one that is not.
    const robots = wholeGame.robots.filter(({ cell }) => straightDistances[cell] !== UNREACHABLE);
    const game: Game = { ...wholeGame, robots };
    context.report({ states: 1, depth: 0 });
    const unsolvable = (): undefined => void (game.listsAll && context.report({ sequences: 0, distinct: 0 }));
    if (!robots.some(({ color }) => mayFinish(game, color))) return unsolvable();

    const config = configFor(game, straight);
    const distances = config.hasDiagonals ? freeDistances(config.goal, config.finisherTracks) : straightDistances;
    if (!robots.some(({ color, cell }) => mayFinish(game, color) && distances[cell] !== UNREACHABLE))
      return unsolvable();

    const lineup = startLineup(game);
    const problem = { config, distances, start: stateOf(config, lineup), findsAll: game.listsAll === true };
    const states = isSolved(game, lineup) ? [] : new Search(problem, tuning, context).run();
    if (states === undefined) return unsolvable();
    if (!game.listsAll) return { answer: states.length, solution: () => firstSolution(game, config, states) };

    const all = allSolutions(game, config, states);
    context.report({ sequences: Number(all.sequences), [all.isExact ? "distinct" : "distinctAtLeast"]: all.distinct });
    return { answer: states.length, solution: () => Object.assign([...all.listed[0]], { all }) };
  };
}
