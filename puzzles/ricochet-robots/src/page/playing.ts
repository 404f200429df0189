// The panel in which the user moves the robots, asks for hints, and steps through the optimal solutions.

import { DIRECTIONS, type Direction } from "@switchback/grid";
import { bindCommands, byId, create, MoveList, setText, Transport } from "@switchback/pictures/browser";
import { paintOf } from "../draw.ts";
import { counted } from "../explain.ts";
import { goalLetter, robotLetter } from "../formats/letters.ts";
import { COLOR_NAMES, type Color } from "../rules/game.ts";
import { found, newSeed, perform, session } from "./current.ts";
import { chosenRobot, hasRobotFor, isFinished, isLastRound, type State } from "./model/state.ts";
import { describeChoice, describeScore } from "./model/wording.ts";
import { paint } from "./shapes.ts";
import { directionBetween, type Panel, type Stage } from "./stage.ts";

const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);

export function bindPlaying(stage: Stage): Panel {
  const transport: Transport = new Transport(byId("transport", HTMLElement), () => {
    if (found.shown) perform(["seek", found.shown.index, transport.playback.step]);
  });
  const moveList = new MoveList(byId("moves", HTMLElement), (number) => transport.seek(number));
  /** The solution that the move list and the transport have, as text. */
  let listed = "";
  bindButtons();

  return {
    draw(state) {
      // The transport is the clock between two steps. It is set whenever the state shows something else.
      const { moves = [], step = 0 } = found.shown ?? {};
      const items = moves.map(({ robot, direction }, index) => ({
        number: index + 1,
        caption: `${robot} ${direction}`,
        color: paintOf(robot),
      }));
      const isNew = JSON.stringify(moves) !== listed;
      if (isNew) moveList.show(items);
      if (isNew || step !== transport.playback.step) transport.load(moves.length, step);
      listed = JSON.stringify(moves);
      moveList.mark(step);
      if (state.mode === "playing") draw(stage, state, transport.playback.time);
    },
    /** A tap chooses a robot, or sends the chosen one towards the tap. */
    tap(place) {
      const robot = stage.robotNear(place, 0.7);
      const from = stage.placeOf(chosenRobot(session.state));
      const isInLine = Math.min(Math.abs(place[0] - from[0]), Math.abs(place[1] - from[1])) < 1;
      if (robot !== undefined) choose(robot);
      else if (isInLine && stage.cellAt(place) !== undefined) move(directionBetween(from, place));
    },
    drop: (robot, from, to) => move(directionBetween(from, to), robot),
  };
}

function draw(stage: Stage, state: State, time: number): void {
  const { best, answer, shown } = found;
  byId("playing", HTMLElement).classList.toggle("has-solution", shown !== undefined);
  setText(byId("score", HTMLElement), describeScore(state, best));
  setText(button("next-round"), isLastRound(state) ? "New game" : "Next round");
  const isOver = isFinished(state);
  button("next-round").classList.toggle("primary", isOver);
  button("solve").classList.toggle("primary", !isOver);
  if (shown && answer) {
    stage.draw(state, { moves: shown.moves, time });
    setText(byId("which", HTMLElement), describeChoice(shown.index, answer));
    button("previous-solution").disabled = button("next-solution").disabled = answer.solutions.length === 1;
    return;
  }
  const { game, moves } = state;
  const selected = chosenRobot(state);
  stage.draw(state, { moves, selected: isOver ? undefined : selected });
  for (const color of COLOR_NAMES) {
    button(`robot-${color}`).hidden = !hasRobotFor(game, color);
    button(`robot-${color}`).ariaPressed = `${color === selected}`;
  }
  for (const id of [...DIRECTIONS, "hint"]) button(id).disabled = isOver;
  button("restart").disabled = moves.length === 0;
  setText(byId("count", HTMLElement), counted(moves.length, "move"));
}

function bindButtons(): void {
  for (const color of COLOR_NAMES) {
    const attributes = { type: "button", id: `robot-${color}`, "aria-label": `${color} robot`, style: paint(color) };
    byId("robots", HTMLElement).append(create("button", attributes, robotLetter(color)));
  }
  const own = [
    ...DIRECTIONS.map((way) => ({ keys: [`arrow${way}`], button: way, run: () => move(way) })),
    ...COLOR_NAMES.map((robot) => ({ keys: [goalLetter(robot)], button: `robot-${robot}`, run: () => choose(robot) })),
    { keys: ["0"], button: "restart", run: () => perform(["restart"]) },
    { keys: ["h"], button: "hint", run: () => perform(["takeHint"]) },
    { keys: ["enter"], button: "solve", run: () => perform(["solve"]) },
  ];
  const isPlaying = (): boolean => session.state.mode === "playing";
  const isOnlyShown = (): boolean => found.shown !== undefined && found.question === undefined;
  const startNextRound = (): boolean => perform(["nextRound", newSeed(), found.shown?.moves]);
  bindCommands([
    ...own.map((command) => ({ ...command, when: () => isPlaying() && !found.shown })),
    { keys: ["escape"], button: "close-solution", when: isOnlyShown, run: () => perform(["enter", "playing"]) },
    { keys: ["["], button: "previous-solution", run: () => shiftSolution(-1) },
    { keys: ["]"], button: "next-solution", run: () => shiftSolution(1) },
    { keys: ["n"], button: "next-round", when: isPlaying, run: startNextRound },
  ]);
}

function choose(robot: Color): void {
  if (!found.shown) perform(["choose", robot]);
}

function move(direction: Direction, robot = chosenRobot(session.state)): void {
  if (!found.shown) perform(["move", { robot, direction }]);
}

function shiftSolution(shift: number): void {
  const count = found.answer?.solutions.length ?? 0;
  if (found.shown) perform(["seek", (found.shown.index + shift + count) % count, 0]);
}
