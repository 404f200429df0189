import type { Cell } from "@switchback/grid";
import { choicesFrom, type Maze } from "../maze.ts";
import { Detours, type Scope } from "./detours.ts";
import type { FreeGoals } from "./free-goals.ts";
import { stepsMissing } from "./leap.ts";
import type { Memory } from "./memory.ts";
import { rebook } from "./rebook.ts";
import { NO_SPAN } from "./spans.ts";
import { FOREVER, OUTSIDE, Timetable } from "./timetable.ts";

/** After a search of this many spans, the next ones are spared its dead ends. */
const LONG_SEARCH = 200;
const STATES_BETWEEN_REPORTS = 100_000;

/** Keeps a legal plan for every player, at first to stand still, and gets stragglers onto goals one at a time. */
export class Dispatcher {
  /** The cells on which a plan ends although they are no goals. */
  stragglers: Cell[];
  readonly #maze: Maze;
  readonly #free: FreeGoals;
  readonly #table: Timetable;
  readonly #detours: Detours;
  readonly #report: () => void;
  #reportedStates = 0;

  constructor(maze: Maze, stragglers: Cell[], free: FreeGoals, memory: Memory, report: () => void) {
    this.stragglers = stragglers;
    this.#maze = maze;
    this.#free = free;
    this.#table = new Timetable(maze.grid.size, memory);
    this.#detours = new Detours(maze.grid, this.#table, free, memory);
    this.#report = report;
    for (const start of maze.starts) this.#table.occupy(start, 0, FOREVER, OUTSIDE);
  }

  get states(): number {
    return this.#detours.states;
  }

  /**
   * Gets as many players home by the deadline as any plan could, unless told to look only at times `since` a later one.
   * What a failed search has marked leads nowhere for any straggler, and stays marked. Keeping the dead ends of a search
   * that succeeded is only a guess, so sweeps go on until one has made no guess.
   */
  bringHome(deadline: number, since = 0): void {
    while (this.#sweep({ since, deadline, isQueueing: false })) {
      this.#queueUp(deadline);
      // The first to search leave their dead ends in the others' way, so take turns.
      this.stragglers.reverse();
    }
  }

  /**
   * Fills the time that a leap has added. Gaps left in a long timetable take long searches to find, so this goes in
   * stages, and closes each stage's gaps while they are recent. Stages grow for as long as queueing leaves none.
   */
  catchUp(oldDeadline: number, deadline: number, shortestStage: number): void {
    for (let done = oldDeadline, stage = shortestStage; done < deadline; ) {
      const stageEnd = Math.min(done + stage, deadline);
      this.#queueUp(stageEnd);
      const left = this.stragglers.length;
      this.bringHome(stageEnd, Math.max(stageEnd - 2 * shortestStage, 0));
      stage = this.stragglers.length === left ? 2 * stage : shortestStage;
      done = stageEnd;
    }
  }

  /** By how much a deadline is certainly too short, when `bringHome` has just left stragglers. */
  stepsMissing(deadline: number): number {
    return stepsMissing(this.#maze.grid, this.#table, deadline, this.stragglers.length);
  }

  /** Where the player who is on a cell at this time goes next. */
  next(cell: Cell, time: number): Cell {
    const table = this.#table;
    if (table.end(table.spellAt(cell, time)) > time + 1) return cell;
    const [target] = choicesFrom(this.#maze.grid, cell).filter((choice) => {
      const spell = table.spellAt(choice, time + 1);
      return table.begin(spell) === time + 1 && table.origin(spell) === cell;
    });
    return target;
  }

  /** Sends stragglers after those who have gone before, which takes hardly any searching. */
  #queueUp(deadline: number): void {
    this.#sweep({ since: 0, deadline, isQueueing: true });
  }

  /** Searches once for each straggler, and tells whether it made a guess. */
  #sweep(scope: Scope): boolean {
    if (this.stragglers.length === 0) return false;
    const detours = this.#detours;
    const { spans } = detours;
    let hasGuessed = false;
    this.#table.clearMarks();
    this.stragglers = this.stragglers.filter((straggler) => {
      const found = detours.find(straggler, scope);
      this.#reportNowAndThen();
      if (found === NO_SPAN) return true;
      const keepDeadEnds = !scope.isQueueing && spans.count > LONG_SEARCH;
      hasGuessed ||= keepDeadEnds;
      detours.unmark(keepDeadEnds);
      rebook(this.#table, spans, found);
      this.#free.take(spans.cell(found));
      return false;
    });
    return hasGuessed;
  }

  #reportNowAndThen(): void {
    if (this.states < this.#reportedStates + STATES_BETWEEN_REPORTS) return;
    this.#reportedStates = this.states;
    this.#report();
  }
}
