// The panel in which the board, the robots, the goal and the rules are set.

import { DIRECTIONS } from "@switchback/grid";
import { bindCommands, byId, type Command } from "@switchback/pictures/browser";
import { goalLetter } from "../formats/letters.ts";
import { type Cell, COLOR_NAMES, COLORS, type Color, pointOf, SIDES } from "../rules/game.ts";
import type { Action } from "./model/session.ts";
import { chosenRobot, type State } from "./model/state.ts";
import { newSeed, type Page } from "./page.ts";
import { directionBetween, type Place, type Stage, type Touches } from "./stage.ts";

const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export class Setup implements Touches {
  readonly #page: Page;
  readonly #stage: Stage;

  constructor(page: Page, stage: Stage) {
    this.#page = page;
    this.#stage = stage;
    select("tool").append(...COLORS.slice(0, 4).map((color) => new Option(`A ${color} diagonal`, color)));
    this.#bindFields();
    this.#bindKeys();
  }

  get #state(): State {
    return this.#page.session.state;
  }

  draw(state: State): void {
    if (state.mode !== "setup") return;
    const { robots, goal, mustRicochet, noRebounds } = state.game;
    this.#stage.draw(state, { selected: state.tool === "robot" ? chosenRobot(state) : undefined });
    select("tool").value = state.tool;
    select("robot-count").value = String(robots.length);
    select("goal-robot").replaceChildren(
      ...[...robots.map(({ color }) => color), "any"].map((color) => new Option(color)),
    );
    select("goal-robot").value = goal.color;
    input("must-ricochet").checked = mustRicochet;
    input("no-rebounds").checked = noRebounds;
    input("diagonals").checked = state.withDiagonals;
  }

  tap(place: Place): void {
    const cell = this.#stage.cellAt(place);
    if (cell === undefined) return;
    this.#page.act(["setCursor", undefined]);
    this.#page.act(this.#tapping(cell, place));
  }

  drop(robot: Color, _from: Place, to: Place): void {
    const cell = this.#stage.cellAt(to);
    if (cell !== undefined) this.#page.act(["placeRobot", robot, cell]);
  }

  #tapping(cell: Cell, [x, y]: Place): Action {
    const { game, tool, chosen } = this.#state;
    const robot = game.robots.find((each) => each.cell === cell)?.color;
    if (tool === "walls") return ["toggleWall", cell, DIRECTIONS.indexOf(directionBetween([0.5, 0.5], [x % 1, y % 1]))];
    if (robot === undefined) return this.#marking(cell);
    return tool === "robot" && robot === chosen ? ["setTool", "goal"] : ["choose", robot];
  }

  #marking(cell: Cell): Action {
    const { tool } = this.#state;
    if (tool === "robot") return ["placeRobot", chosenRobot(this.#state), cell];
    return tool === "goal" || tool === "walls" ? ["placeGoal", cell] : ["cycleDiagonal", cell, tool];
  }

  #bindFields(): void {
    const fields: Record<string, () => Action> = {
      tool: () => ["setTool", select("tool").value as State["tool"]],
      "robot-count": () => ["setRobotCount", Number(select("robot-count").value)],
      "goal-robot": () => ["placeGoal", this.#state.game.goal.cell, select("goal-robot").value as Color | "any"],
      "must-ricochet": () => ["setRule", "mustRicochet", input("must-ricochet").checked],
      "no-rebounds": () => ["setRule", "noRebounds", input("no-rebounds").checked],
      diagonals: () => ["setDiagonals", input("diagonals").checked],
    };
    for (const [id, action] of Object.entries(fields)) {
      const field = byId(id, HTMLElement);
      field.addEventListener("change", () => this.#page.act(action()));
      // A field that was set by pointing gives the keys back to the board.
      field.addEventListener("pointerdown", () => field.addEventListener("change", () => field.blur(), { once: true }));
    }
  }

  #bindKeys(): void {
    const cell = (): Cell => this.#state.cursor ?? 0;
    const moveCursor = (dx: number, dy: number): Action => {
      const [x, y] = pointOf(this.#state.game.board, cell());
      return ["setCursor", this.#stage.cellAt([x + dx, y + dy]) ?? cell()];
    };
    const isSetup = (): boolean => this.#state.mode === "setup";
    const isFree = (): boolean => isSetup() && !(document.activeElement instanceof HTMLSelectElement);
    const hasCursor = (): boolean => isFree() && this.#state.cursor !== undefined;
    const on = (key: string, when: () => boolean, action: () => Action): Command => ({
      keys: [key],
      when,
      run: () => this.#page.act(action()),
    });
    bindCommands([
      on("arrowup", isFree, () => moveCursor(0, -1)),
      on("arrowright", isFree, () => moveCursor(1, 0)),
      on("arrowdown", isFree, () => moveCursor(0, 1)),
      on("arrowleft", isFree, () => moveCursor(-1, 0)),
      on("escape", hasCursor, () => ["setCursor", undefined]),
      on("enter", hasCursor, () => this.#marking(cell())),
      on("enter", isSetup, () => ["solve"]),
      ...SIDES.map((side) => on("ilmj"[side], hasCursor, () => ["toggleWall", cell(), side])),
      ...COLOR_NAMES.map((color) => on(goalLetter(color), hasCursor, () => ["placeRobot", color, cell()])),
      { button: "deal", run: () => this.#page.act(["deal", newSeed()]) },
    ]);
  }
}
