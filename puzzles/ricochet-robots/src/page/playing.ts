// The panel in which the user moves the robots, asks for hints, and steps through the optimal solutions.

import { DIRECTIONS, type Direction } from "@switchback/grid";
import { bindCommands, byId, create, MoveList, setText, Transport } from "@switchback/pictures/browser";
import { paintOf } from "../draw.ts";
import { counted } from "../explain.ts";
import { goalLetter, robotLetter } from "../formats/letters.ts";
import { COLOR_NAMES, type Color, type Move } from "../rules/game.ts";
import { newSeed, perform, session } from "./current.ts";
import type { Findings } from "./model/answers.ts";
import { findings } from "./model/session.ts";
import { chosenRobot, hasRobotFor, isFinished, isLastRound, type State } from "./model/state.ts";
import { describeChoice, describeScore } from "./model/wording.ts";
import { paint } from "./shapes.ts";
import { directionBetween, type Panel, type Place, type Stage } from "./stage.ts";

const listItemOf = ({ robot, direction }: Move, index: number): Parameters<MoveList["show"]>[0][number] => ({
  number: index + 1,
  caption: `${robot} ${direction}`,
  color: paintOf(robot),
});

const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);

export class Playing implements Panel {
  readonly #stage: Stage;
  readonly #transport = new Transport(byId("transport", HTMLElement), () => this.#followTransport());
  readonly #moveList = new MoveList(byId("moves", HTMLElement), (number) => this.#transport.seek(number));
  /** The solution that the move list and the transport have, as text. */
  #listed = "";

  constructor(stage: Stage) {
    this.#stage = stage;
    for (const color of COLOR_NAMES) {
      const attributes = { type: "button", id: `robot-${color}`, "aria-label": `${color} robot`, style: paint(color) };
      byId("robots", HTMLElement).append(create("button", attributes, robotLetter(color)));
    }
    const own = [
      ...DIRECTIONS.map((way) => ({ keys: [`arrow${way}`], button: way, run: () => this.#move(way) })),
      ...COLOR_NAMES.map((robot) => ({
        keys: [goalLetter(robot)],
        button: `robot-${robot}`,
        run: () => this.#choose(robot),
      })),
      { keys: ["0"], button: "restart", run: () => perform(["restart"]) },
      { keys: ["h"], button: "hint", run: () => perform(["takeHint"]) },
      { keys: ["enter"], button: "solve", run: () => perform(["solve"]) },
    ];
    const isPlaying = (): boolean => session.state.mode === "playing";
    const isShown = (): boolean => findings(session).shown !== undefined;
    const isOnlyShown = (): boolean => isShown() && findings(session).question === undefined;
    bindCommands([
      ...own.map((command) => ({ ...command, when: () => isPlaying() && !isShown() })),
      { keys: ["escape"], button: "close-solution", when: isOnlyShown, run: () => perform(["enter", "playing"]) },
      { keys: ["["], button: "previous-solution", run: () => this.#shiftSolution(-1) },
      { keys: ["]"], button: "next-solution", run: () => this.#shiftSolution(1) },
      { keys: ["n"], button: "next-round", when: isPlaying, run: () => this.#startNextRound() },
    ]);
  }

  draw(state: State, found: Findings): void {
    const { best, answer, shown } = found;
    this.#drawTransport(shown);
    if (state.mode !== "playing") return;
    byId("playing", HTMLElement).classList.toggle("has-solution", shown !== undefined);
    setText(byId("score", HTMLElement), describeScore(state, best));
    setText(button("next-round"), isLastRound(state) ? "New game" : "Next round");
    const isOver = isFinished(state);
    button("next-round").classList.toggle("primary", isOver);
    button("solve").classList.toggle("primary", !isOver);
    if (shown && answer) {
      this.#stage.draw(state, { moves: shown.moves, time: this.#transport.playback.time });
      setText(byId("which", HTMLElement), describeChoice(shown.index, answer));
      button("previous-solution").disabled = button("next-solution").disabled = answer.solutions.length === 1;
      return;
    }
    const { game, moves } = state;
    const selected = chosenRobot(state);
    this.#stage.draw(state, { moves, selected: isOver ? undefined : selected });
    for (const color of COLOR_NAMES) {
      button(`robot-${color}`).hidden = !hasRobotFor(game, color);
      button(`robot-${color}`).ariaPressed = `${color === selected}`;
    }
    for (const id of [...DIRECTIONS, "hint"]) button(id).disabled = isOver;
    button("restart").disabled = moves.length === 0;
    setText(byId("count", HTMLElement), counted(moves.length, "move"));
  }

  /** A tap chooses a robot, or sends the chosen one towards the tap. */
  tap(place: Place): void {
    const robot = this.#stage.robotNear(place, 0.7);
    const from = this.#stage.placeOf(chosenRobot(session.state));
    const isInLine = Math.min(Math.abs(place[0] - from[0]), Math.abs(place[1] - from[1])) < 1;
    if (robot !== undefined) this.#choose(robot);
    else if (isInLine && this.#stage.cellAt(place) !== undefined) this.#move(directionBetween(from, place));
  }

  drop(robot: Color, from: Place, to: Place): void {
    this.#move(directionBetween(from, to), robot);
  }

  #choose(robot: Color): void {
    if (findings(session).shown === undefined) perform(["choose", robot]);
  }

  #move(direction: Direction, robot = chosenRobot(session.state)): void {
    if (findings(session).shown === undefined) perform(["move", { robot, direction }]);
  }

  /** The transport is the clock between two steps. It is set whenever the state shows something else. */
  #drawTransport(shown: Findings["shown"]): void {
    const { moves = [], step = 0 } = shown ?? {};
    const listed = JSON.stringify(moves);
    if (listed !== this.#listed) this.#moveList.show(moves.map(listItemOf));
    if (listed !== this.#listed || step !== this.#transport.playback.step) this.#transport.load(moves.length, step);
    this.#listed = listed;
    this.#moveList.mark(step);
  }

  #followTransport(): void {
    const { shown } = findings(session);
    if (shown) perform(["seek", shown.index, this.#transport.playback.step]);
  }

  #shiftSolution(shift: number): void {
    const { shown, answer } = findings(session);
    const count = answer?.solutions.length ?? 0;
    if (shown) perform(["seek", (shown.index + shift + count) % count, 0]);
  }

  #startNextRound(): void {
    const { best, shown } = findings(session);
    perform(["nextRound", newSeed(), best, shown?.moves]);
  }
}
