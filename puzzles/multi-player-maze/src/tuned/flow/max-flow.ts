import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { choicesFrom, type Maze } from "../../maze.ts";
import type { Trail } from "../bounds/bottleneck.ts";
import { stepsMissing } from "../bounds/cut.ts";
import { type FreeGoals, WALL } from "../storage/free-goals.ts";
import { FOREVER, OUTSIDE, Timetable } from "../storage/timetable.ts";
import { augment } from "./augment.ts";
import { AugmentingPaths, type Scope } from "./augmenting-paths.ts";
import { NO_SPAN } from "./search-tree.ts";

/** After a search of this many spans, the next ones are spared its dead ends. */
const LONG_SEARCH = 3000;
/** As a share of the players left. */
const SMALL_GAIN = 0.25;
/** After this many failures in a row, the trails are taken to be full. */
const FAILURES_IN_A_JAM = 10;
const STATES_BETWEEN_REPORTS = 100_000;

/** Keeps a legal plan for every player, at first to stand still, and routes the players onto goals one at a time. */
export class MaxFlow {
  /** The cells on which a plan ends although they are no goals. */
  unrouted: Cell[];
  readonly #maze: Maze;
  readonly #free: FreeGoals;
  readonly #memory: MemoryBudget;
  readonly #table: Timetable;
  readonly #paths: AugmentingPaths;
  readonly #report: () => void;
  #reportedStates = 0;

  constructor(maze: Maze, unrouted: Cell[], free: FreeGoals, memory: MemoryBudget, report: () => void) {
    this.unrouted = unrouted;
    this.#memory = memory;
    this.#maze = maze;
    this.#free = free;
    this.#table = new Timetable(maze.grid.size, memory);
    this.#paths = new AugmentingPaths(maze.grid, this.#table, free, memory);
    this.#report = report;
    for (const start of maze.starts) this.#table.occupy(start, 0, FOREVER, OUTSIDE);
  }

  get states(): number {
    return this.#paths.states;
  }

  /**
   * Routes as many players by the deadline as any plan could, and tells whether it did. It does not if it looks only
   * at times `since` a later one, or if `givesUp` says so, which is asked once the sweeps gain little.
   *
   * What a failed search has marked leads nowhere for any start, and stays marked. Keeping the dead ends of a search
   * that succeeded is only a guess, so sweeps go on until one has made no guess.
   */
  maximize(
    deadline: number,
    { since = 0, givesUp }: { since?: number; givesUp?: (unrouted: number) => boolean } = {},
  ): boolean {
    for (let before = this.unrouted.length; this.#sweep({ since, deadline, isGreedy: false }); ) {
      const left = this.unrouted.length;
      if (before - left < SMALL_GAIN * left && givesUp?.(left)) return false;
      before = left;
      this.#routeGreedily(deadline);
      // The first to search leave their dead ends in the others' way, so take turns.
      this.unrouted.reverse();
    }
    return since === 0;
  }

  /**
   * Routes players along the trails of a pairing, before any other routing. A search that keeps to one trail is short,
   * and it leaves the other players their goals. Whoever cannot get through is left to `maximize`.
   */
  followTrails(trails: readonly Trail[], deadline: number): void {
    const paths = this.#paths;
    const scope = { since: 0, deadline, isGreedy: false };
    const stepsLeft = this.#memory.integers(this.#maze.grid.size).fill(WALL);
    let failures = 0;
    for (const trail of trails.toSorted((a, b) => a.length - b.length)) {
      const start = trail[trail.length - 1];
      const startsOnGoal = this.#free.toAnyGoal[start] === 0;
      if (startsOnGoal) continue;
      for (let steps = 0; steps < trail.length; steps++) stepsLeft[trail[steps]] = steps;
      const found = paths.find(start, scope, stepsLeft);
      this.#reportNowAndThen();
      paths.unmark(false);
      if (found !== NO_SPAN) augment(this.#table, paths.spans, found);
      for (const cell of trail) stepsLeft[cell] = WALL;
      failures = found === NO_SPAN ? failures + 1 : 0;
      if (failures === FAILURES_IN_A_JAM) break;
    }
    this.shorten(deadline);
  }

  /** Cancels every move after a deadline, and works out afresh who is unrouted and which goals are free. */
  shorten(deadline: number): void {
    const ends = this.#table.truncate(deadline);
    this.unrouted = this.#free.nearestFirst(ends);
    this.#free.reset(ends);
  }

  /**
   * Fills the time that a much later deadline adds. Gaps left in a long timetable take long searches to find, so this goes in
   * stages, and closes each stage's gaps while they are recent. Stages grow for as long as greedy routing leaves none.
   */
  extendInStages(oldDeadline: number, deadline: number, shortestStage: number): void {
    for (let done = oldDeadline, stage = shortestStage; done < deadline; ) {
      const stageEnd = Math.min(done + stage, deadline);
      this.#routeGreedily(stageEnd);
      const left = this.unrouted.length;
      this.maximize(stageEnd, { since: Math.max(stageEnd - 2 * shortestStage, 0) });
      stage = this.unrouted.length === left ? 2 * stage : shortestStage;
      done = stageEnd;
    }
  }

  /** By how much a deadline is certainly too short, when `maximize` has just left some unrouted. */
  stepsMissing(deadline: number): number {
    return stepsMissing(this.#maze.grid, this.#table, this.#free.toAnyGoal, deadline, this.unrouted.length);
  }

  /** Where the player who is on a cell at this time goes next. */
  next(cell: Cell, time: number): Cell {
    const table = this.#table;
    if (table.end(table.intervalAt(cell, time)) > time + 1) return cell;
    const [target] = choicesFrom(this.#maze.grid, cell).filter((choice) => {
      const interval = table.intervalAt(choice, time + 1);
      return table.begin(interval) === time + 1 && table.origin(interval) === cell;
    });
    return target;
  }

  /** Sends unrouted players after those who have gone before, which takes hardly any searching. */
  #routeGreedily(deadline: number): void {
    this.#sweep({ since: 0, deadline, isGreedy: true });
  }

  /** Searches once for each start, and tells whether it made a guess. */
  #sweep(scope: Scope): boolean {
    if (this.unrouted.length === 0) return false;
    const paths = this.#paths;
    const { spans } = paths;
    let hasGuessed = false;
    this.#table.clearMarks();
    this.unrouted = this.unrouted.filter((start) => {
      const found = paths.find(start, scope);
      this.#reportNowAndThen();
      if (found === NO_SPAN) return true;
      const keepDeadEnds = !scope.isGreedy && spans.count > LONG_SEARCH;
      hasGuessed ||= keepDeadEnds;
      paths.unmark(keepDeadEnds);
      augment(this.#table, spans, found);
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
