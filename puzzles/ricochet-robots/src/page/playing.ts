// The panel in which the user moves the robots, asks for hints, and steps through the optimal solutions.

import { DIRECTIONS, type Direction } from "@switchback/grid";
import { bindCommands, byId, create, MoveList, setText, Transport } from "@switchback/pictures/browser";
import { paintOf } from "../draw.ts";
import { counted } from "../explain.ts";
import { goalLetter, robotLetter } from "../formats/letters.ts";
import { COLOR_NAMES, type Color, type Move } from "../rules/game.ts";
import type { Findings } from "./model/answers.ts";
import { findings } from "./model/session.ts";
import { chosenRobot, hasRobotFor, isFinished, isLastRound, type State } from "./model/state.ts";
import { describeChoice, describeScore } from "./model/wording.ts";
import { newSeed, type Page } from "./page.ts";
import { paint } from "./shapes.ts";
import { directionBetween, type Place, type Stage, type Touches } from "./stage.ts";

const listItemOf = ({ robot, direction }: Move, index: number): Parameters<MoveList["show"]>[0][number] => ({
  number: index + 1,
  caption: `${robot} ${direction}`,
  color: paintOf(robot),
});

const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);

export class Playing implements Touches {
  readonly #page: Page;
  readonly #stage: Stage;
  readonly #transport = new Transport(byId("transport", HTMLElement), () => this.#followTransport());
  readonly #moveList = new MoveList(byId("moves", HTMLElement), (number) => this.#transport.seek(number));
  /** The solution that the move list and the transport have, as text. */
  #listed = "";

  constructor(page: Page, stage: Stage) {
    this.#page = page;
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
      { keys: ["0"], button: "restart", run: () => page.act(["restart"]) },
      { keys: ["h"], button: "hint", run: () => page.act(["takeHint"]) },
      { keys: ["enter"], button: "solve", run: () => page.act(["solve"]) },
    ];
    const isPlaying = (): boolean => page.session.state.mode === "playing";
    const isShown = (): boolean => this.#found.shown !== undefined;
    const isOnlyShown = (): boolean => isShown() && this.#found.question === undefined;
    bindCommands([
      ...own.map((command) => ({ ...command, when: () => isPlaying() && !isShown() })),
      { keys: ["escape"], button: "close-solution", when: isOnlyShown, run: () => page.act(["enter", "playing"]) },
      { keys: ["["], button: "previous-solution", run: () => this.#shiftSolution(-1) },
      { keys: ["]"], button: "next-solution", run: () => this.#shiftSolution(1) },
      { keys: ["n"], button: "next-round", when: isPlaying, run: () => this.#startNextRound() },
    ]);
  }

  get #found(): Findings {
    return findings(this.#page.session);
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
    const from = this.#stage.placeOf(chosenRobot(this.#page.session.state));
    const isInLine = Math.min(Math.abs(place[0] - from[0]), Math.abs(place[1] - from[1])) < 1;
    if (robot !== undefined) this.#choose(robot);
    else if (isInLine && this.#stage.cellAt(place) !== undefined) this.#move(directionBetween(from, place));
  }

  drop(robot: Color, from: Place, to: Place): void {
    this.#move(directionBetween(from, to), robot);
  }

  #choose(robot: Color): void {
    if (this.#found.shown === undefined) this.#page.act(["choose", robot]);
  }

  #move(direction: Direction, robot = chosenRobot(this.#page.session.state)): void {
    if (this.#found.shown === undefined) this.#page.act(["move", { robot, direction }]);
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
    const { shown } = this.#found;
    if (shown) this.#page.act(["seek", shown.index, this.#transport.playback.step]);
  }

  #shiftSolution(shift: number): void {
    const { shown, answer } = this.#found;
    const count = answer?.solutions.length ?? 0;
    if (shown) this.#page.act(["seek", (shown.index + shift + count) % count, 0]);
  }

  #startNextRound(): void {
    const { best, shown } = this.#found;
    this.#page.act(["nextRound", newSeed(), best, shown?.moves]);
  }
}
