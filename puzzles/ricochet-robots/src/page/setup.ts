// The panel in which the board, the robots, the goal and the rules are set.

import { DIRECTIONS, type Direction, move } from "@switchback/grid";
import { bindCommands, byId, type Command } from "@switchback/pictures/browser";
import { goalLetter } from "../formats/letters.ts";
import { type Cell, COLOR_NAMES, COLORS, type Color, pointOf, SIDES } from "../rules/game.ts";
import { newSeed, perform, session } from "./current.ts";
import { roundToSetUp } from "./model/score.ts";
import type { Action } from "./model/session.ts";
import { chosenRobot, isOnPossibleGoal, type State } from "./model/state.ts";
import { directionBetween, type Panel, type Place, type Stage } from "./stage.ts";

const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export function bindSetup(stage: Stage): Panel {
  select("tool").append(...COLORS.slice(0, 4).map((color) => new Option(`A ${color} diagonal`, color)));
  bindFields();
  bindKeys(stage);
  return {
    draw: (state) => state.mode === "setup" && draw(stage, roundToSetUp(state)),
    tap(place) {
      const cell = stage.cellAt(place);
      if (cell === undefined) return;
      perform(["setCursor", undefined]);
      perform(tapping(cell, place));
    },
    drop(robot, _from, to) {
      const cell = stage.cellAt(to);
      if (cell !== undefined) perform(["placeRobot", robot, cell]);
    },
  };
}

function draw(stage: Stage, state: State): void {
  const { robots, goal, mustRicochet, noRebounds } = state.game;
  stage.draw(state, { selected: state.tool === "robot" ? chosenRobot(state) : undefined });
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

function tapping(cell: Cell, [x, y]: Place): Action {
  const state = roundToSetUp(session.state);
  const { game, tool, chosen } = state;
  const robot = game.robots.find((each) => each.cell === cell)?.color;
  if (tool === "walls") return ["toggleWall", cell, DIRECTIONS.indexOf(directionBetween([0.5, 0.5], [x % 1, y % 1]))];
  if (robot === undefined) return marking(cell);
  if (tool !== "robot" || robot !== chosen) return ["choose", robot];
  return isOnPossibleGoal(state) ? ["placeGoal", cell] : ["setTool", "goal"];
}

function marking(cell: Cell): Action {
  const { tool } = session.state;
  if (tool === "robot") return ["placeRobot", chosenRobot(session.state), cell];
  return tool === "goal" || tool === "walls" ? ["placeGoal", cell] : ["cycleDiagonal", cell, tool];
}

function bindFields(): void {
  const fields: Record<string, () => Action> = {
    tool: () => ["setTool", select("tool").value as State["tool"]],
    "robot-count": () => ["setRobotCount", Number(select("robot-count").value)],
    "goal-robot": () => ["setGoalColor", select("goal-robot").value as Color | "any"],
    "must-ricochet": () => ["setRule", "mustRicochet", input("must-ricochet").checked],
    "no-rebounds": () => ["setRule", "noRebounds", input("no-rebounds").checked],
    diagonals: () => ["setDiagonals", input("diagonals").checked],
  };
  for (const [id, action] of Object.entries(fields)) {
    const field = byId(id, HTMLElement);
    field.addEventListener("change", () => perform(action()));
    // A field that was set by pointing gives the keys back to the board.
    field.addEventListener("pointerdown", () => field.addEventListener("change", () => field.blur(), { once: true }));
  }
}

function bindKeys(stage: Stage): void {
  const cell = (): Cell => session.state.cursor ?? 0;
  const cellTowards = (way: Direction): Cell =>
    stage.cellAt(move(pointOf(session.state.game.board, cell()), way)) ?? cell();
  const isSetup = (): boolean => session.state.mode === "setup";
  const isFree = (): boolean => isSetup() && !(document.activeElement instanceof HTMLSelectElement);
  const hasCursor = (): boolean => isFree() && session.state.cursor !== undefined;
  const on = (key: string, when: () => boolean, action: () => Action): Command => ({
    keys: [key],
    when,
    run: () => perform(action()),
  });
  bindCommands([
    ...DIRECTIONS.map((way) => on(`arrow${way}`, isFree, () => ["setCursor", cellTowards(way)])),
    on("escape", hasCursor, () => ["setCursor", undefined]),
    on("enter", hasCursor, () => marking(cell())),
    on("enter", isSetup, () => ["solve"]),
    ...SIDES.map((side) => on("ilmj"[side], hasCursor, () => ["toggleWall", cell(), side])),
    ...COLOR_NAMES.map((color) => on(goalLetter(color), hasCursor, () => ["placeRobot", color, cell()])),
    { button: "deal", run: () => perform(["deal", newSeed()]) },
  ]);
}
