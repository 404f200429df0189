import { lowestBit } from "@switchback/bitset";
import type { Cell } from "../../rules/game.ts";
import type { SearchConfig } from "../board/config.ts";

/**
 * A lower bound, kept as the answers to one question: could this team of robots finish within so many moves?
 * A team is a finisher and up to two helpers. The answer is a single bit:
 *
 *     bits[moves * layerSize + plane * planeSize + first * firstStride + second * secondStride]
 *
 * is a word that covers 32 of the finisher's cells, `plane` says which 32, and `first` and `second` are the helpers'
 * cells. A table for smaller teams has strides of 0, so one look-up serves all three kinds.
 */
export interface Table {
  readonly bits: Int32Array;
  /** The most moves that the table has a layer for. */
  readonly depth: number;
  readonly layerSize: number;
  readonly planeSize: number;
  readonly firstStride: number;
  readonly secondStride: number;
  readonly teams: readonly Team[];
  readonly allTeams: TeamSet;
  /** For each robot, the teams that it is in. */
  readonly teamsWith: readonly TeamSet[];
}

/** Three robots' numbers, three bits each. A smaller team repeats its finisher in place of the helpers it lacks. */
type Team = number;

const teamOf = (finisher: number, first: number, second: number): Team => finisher | (first << 3) | (second << 6);
const finisherIn = (team: Team): number => team & 7;
const firstIn = (team: Team): number => (team >> 3) & 7;
const secondIn = (team: Team): number => team >> 6;

/** One bit for each of a table's teams. Five robots and the wildcard make the most: 30. */
type TeamSet = number;

type HelperCount = 0 | 1 | 2;

export function planeOf(cell: Cell): number {
  return cell >> 5;
}

export function bitOf(cell: Cell): number {
  return 1 << (cell & 31);
}

export function cellsInPlane(cells: readonly Cell[], plane: number): number {
  let word = 0;
  for (let index = 0; index < cells.length; index++) if (planeOf(cells[index]) === plane) word |= bitOf(cells[index]);
  return word;
}

export function planeCount(config: SearchConfig): number {
  return planeOf(config.cellCount - 1) + 1;
}

export function tableWords(config: SearchConfig, helpers: HelperCount, depth: number): number {
  return (depth + 1) * planeCount(config) * config.cellCount ** helpers;
}

/** Lays a table out over `bits`, which the caller fills. */
export function layOutTable(config: SearchConfig, helpers: HelperCount, depth: number, bits: Int32Array): Table {
  const firstStride = helpers >= 1 ? 1 : 0;
  const secondStride = helpers === 2 ? config.cellCount : 0;
  const planeSize = helpers === 0 ? 1 : config.cellCount * Math.max(secondStride, 1);
  const teams = listTeams(config, helpers);
  const teamsWith = [0, 0, 0, 0, 0];
  for (let index = 0; index < teams.length; index++) {
    teamsWith[finisherIn(teams[index])] |= 1 << index;
    teamsWith[firstIn(teams[index])] |= 1 << index;
    teamsWith[secondIn(teams[index])] |= 1 << index;
  }
  const allTeams = (1 << teams.length) - 1;
  const layerSize = planeCount(config) * planeSize;
  return { bits, depth, layerSize, planeSize, firstStride, secondStride, teams, allTeams, teamsWith };
}

function listTeams({ robotCount, finisherCount }: SearchConfig, helpers: HelperCount): Team[] {
  const teams: Team[] = [];
  for (let finisher = 0; finisher < finisherCount; finisher++) {
    if (helpers === 0) teams.push(teamOf(finisher, finisher, finisher));
    for (let first = 0; first < robotCount; first++) {
      if (first === finisher) continue;
      if (helpers === 1) teams.push(teamOf(finisher, first, finisher));
      for (let second = first + 1; helpers === 2 && second < robotCount; second++) {
        if (second !== finisher) teams.push(teamOf(finisher, first, second));
      }
    }
  }
  return teams;
}

/** The first of the tables that has a layer for so many moves, or else the last. */
export function strongestFor(tables: readonly Table[], moves: number): Table {
  let rank = 0;
  while (rank < tables.length - 1 && tables[rank].depth < moves) rank++;
  return tables[rank];
}

/** Those of `candidates` that might finish within `moves` from these cells. The last layer stands for all after it. */
export function teamsWithinBound(table: Table, candidates: TeamSet, cells: Int32Array, moves: number): TeamSet {
  const { bits, teams, planeSize, firstStride, secondStride } = table;
  const layer = Math.min(moves, table.depth) * table.layerSize;
  let within = 0;
  for (let rest = candidates; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const team = teams[index];
    const helpers = cells[firstIn(team)] * firstStride + cells[secondIn(team)] * secondStride;
    const finisher = cells[finisherIn(team)];
    // A shift counts only modulo 32, so the cell itself picks its bit.
    within |= ((bits[layer + planeOf(finisher) * planeSize + helpers] >> finisher) & 1) << index;
  }
  return within;
}
