import type { Threads } from "@switchback/puzzle";
import type { SearchConfig } from "../board/config.ts";
import type { Arena } from "../storage/arena.ts";
import { pairTable } from "./pair-table.ts";
import { soloTable } from "./solo-table.ts";
import { type Table, tableWords } from "./table.ts";
import { trioTable } from "./trio-table.ts";

/** A costly table, and when to build it: once the search has kept so many nodes for each word of the table. */
export interface Upgrade {
  readonly helpers: 1 | 2;
  readonly depth: number;
  readonly nodesPerWord: number;
}

/** The tables built so far. Each is built only when the search has cost about as much as it will. */
export class Bounds {
  /** From the strongest to the solo table. */
  readonly tables: Table[];
  readonly #config: SearchConfig;
  readonly #arena: Arena;
  readonly #upgrades: Upgrade[];

  constructor(config: SearchConfig, freeDistances: Int32Array, upgrades: readonly Upgrade[], arena: Arena) {
    this.tables = [soloTable(config, freeDistances)];
    this.#config = config;
    this.#arena = arena;
    this.#upgrades = upgrades.filter(({ helpers }) => helpers < config.robotCount);
  }

  /** A table that would take most of the memory left is passed over: the search is slower without it, but exact. */
  upgrade(nodeCount: number, threads: Threads): void {
    const config = this.#config;
    const arena = this.#arena;
    while (this.#upgrades.length > 0) {
      const { helpers, depth, nodesPerWord } = this.#upgrades[0];
      const words = tableWords(config, helpers, depth);
      if (nodeCount < words * nodesPerWord) return;
      this.#upgrades.shift();
      if (words > arena.wordsLeft / 2) continue;
      this.tables.unshift(helpers === 1 ? pairTable(config, depth, arena) : trioTable(config, depth, arena, threads));
    }
  }
}
