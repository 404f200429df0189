import type { Levels } from "./backwards.ts";
import type { Course } from "./course.ts";
import type { Memory } from "./memory.ts";
import { pairTable } from "./pair-table.ts";
import { soloTable } from "./solo-table.ts";
import { type Table, tableWords } from "./table.ts";
import type { Crew } from "./teamwork.ts";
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
  private readonly course: Course;
  private readonly memory: Memory;
  private readonly upgrades: Upgrade[];

  constructor(course: Course, freeLevels: Levels, upgrades: readonly Upgrade[], memory: Memory) {
    this.tables = [soloTable(course, freeLevels)];
    this.course = course;
    this.memory = memory;
    this.upgrades = upgrades.filter(({ helpers }) => helpers < course.robotCount);
  }

  /** A table that would take most of the memory left is passed over: the search is slower without it, but exact. */
  upgrade(nodeCount: number, crew: Crew): void {
    const { course, memory, upgrades } = this;
    while (upgrades.length > 0) {
      const { helpers, depth, nodesPerWord } = upgrades[0];
      const words = tableWords(course, helpers, depth);
      if (nodeCount < words * nodesPerWord) return;
      upgrades.shift();
      if (words > memory.wordsLeft / 2) continue;
      this.tables.unshift(helpers === 1 ? pairTable(course, depth, memory) : trioTable(course, depth, memory, crew));
    }
  }
}
