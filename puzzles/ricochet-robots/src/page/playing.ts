// The mode in which the user moves the robots, asks for hints, and steps through the optimal solutions.

import { DIRECTIONS, type Direction } from "@switchback/grid";
import { bindCommands, byId, create, MoveList, setText, Transport } from "@switchback/pictures/browser";
import type { Random } from "@switchback/puzzle";
import { paintOf } from "../draw.ts";
import { counted } from "../explain.ts";
import { robotLetter } from "../formats/letters.ts";
import { COLOR_NAMES, type Color, type Game, type Move } from "../rules/game.ts";
import { isSolved, type Lineup, play, playAll } from "../rules/moves.ts";
import { nextRound } from "./edits.ts";
import type { Mode, Page } from "./mode.ts";
import { lineupAfter } from "./round.ts";
import { centerOf, paint } from "./shapes.ts";
import { Solver } from "./solver.ts";
import type { Place } from "./stage.ts";
import { describeAll, describeHint, describeProgress, describeRefusal, describeTask } from "./wording.ts";
import type { Reply } from "./worker.ts";

type Solved = Extract<Reply, { kind: "solved" }>;

const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);

export class Playing implements Mode {
  readonly #page: Page;
  readonly #solver = new Solver();
  readonly #transport: Transport;
  readonly #moveList: MoveList;
  #selected: Color | undefined;
  /** The best way on from the user's position, and how many hints about it were given. */
  #hint: { moves: Move[]; given: number } | undefined;
  /** The solutions from the start of the round, while one is shown. */
  #solutions: { list: readonly (readonly Move[])[]; index: number; count: string } | undefined;

  constructor(page: Page, random: Random) {
    this.#page = page;
    this.#transport = new Transport(byId("transport", HTMLElement), () => page.redraw());
    this.#moveList = new MoveList(byId("moves", HTMLElement), (number) => this.#transport.seek(number));
    const isPlaying = (): boolean => page.mode === "playing";
    const isMoving = (): boolean => isPlaying() && this.#solutions === undefined;
    const setMoves = (moves: readonly Move[]): void => page.update(() => ({ ...page.round, moves }));
    const own = [
      ...DIRECTIONS.map((way) => ({ keys: [`arrow${way}`], button: way, run: () => this.#move(way) })),
      ...COLOR_NAMES.map((color) => ({ keys: [robotLetter(color).toLowerCase()], run: () => this.#select(color) })),
      { keys: ["u", "backspace"], button: "undo", run: () => setMoves(page.round.moves.slice(0, -1)) },
      { keys: ["0"], button: "restart", run: () => setMoves([]) },
      { keys: ["h"], button: "hint", run: () => this.#giveHint() },
      { keys: ["enter"], button: "solve", run: () => this.#solve() },
    ];
    const general = [
      { keys: ["escape"], button: "cancel", run: () => this.#cancel() },
      { button: "close-solution", run: () => page.enter("playing") },
      { keys: ["["], button: "previous-solution", run: () => this.#showSolution(-1) },
      { keys: ["]"], button: "next-solution", run: () => this.#showSolution(1) },
      { keys: ["n"], button: "next-round", run: () => this.#startNextRound(random) },
    ];
    bindCommands(
      [...own.map((each) => ({ ...each, when: isMoving })), ...general.map((each) => ({ ...each, when: isPlaying }))],
      () => page.redraw(),
    );
  }

  reset(): void {
    const { robots, goal } = this.#page.round.game;
    this.#solver.cancel();
    this.#transport.load(0);
    this.#hint = this.#solutions = undefined;
    const colors = robots.map(({ color }) => color);
    this.#selected = [this.#selected, goal.color, ...colors]
      .map((each) => colors.find((color) => color === each))
      .find(Boolean);
    const buttons = colors.map((color) => {
      const attributes = { type: "button", id: `robot-${color}`, "aria-label": `${color} robot`, style: paint(color) };
      const element = create("button", attributes, robotLetter(color));
      element.addEventListener("click", () => this.#select(color));
      return element;
    });
    byId("robots", HTMLElement).replaceChildren(...buttons);
  }

  show(): string {
    const { round, stage } = this.#page;
    const { game, moves } = round;
    const solutions = this.#solutions;
    byId("own-moves", HTMLElement).hidden = solutions !== undefined;
    byId("solution", HTMLElement).hidden = solutions === undefined;
    button("cancel").hidden = !this.#solver.isBusy;
    if (solutions === undefined) {
      stage.draw(round, { moves, selected: this.#selected });
      for (const { color } of game.robots) button(`robot-${color}`).ariaPressed = `${color === this.#selected}`;
      button("undo").disabled = button("restart").disabled = moves.length === 0;
      setText(byId("count", HTMLElement), counted(moves.length, "move"));
      return isSolved(game, this.#lineup()) ? `Solved in ${counted(moves.length, "move")}!` : describeTask(game);
    }
    const solution = solutions.list[solutions.index];
    const { time, step } = this.#transport.playback;
    stage.draw(round, { moves: solution, time });
    this.#moveList.mark(step);
    setText(byId("which", HTMLElement), `Solution ${solutions.index + 1}${solutions.count}`);
    button("previous-solution").disabled = button("next-solution").disabled = solutions.list.length === 1;
    const { robot, direction } = solution[step - 1] ?? {};
    return step === 0
      ? `The best is ${counted(solution.length, "move")}.`
      : `Move ${step} of ${solution.length}: ${robot} ${direction}.`;
  }

  /** A tap chooses a robot, or sends the chosen one towards the tap. */
  tap(place: Place): void {
    const robot = this.#page.stage.robotNear(place, 0.7);
    const chosen = this.#lineup().find(({ color }) => color === this.#selected);
    if (this.#solutions !== undefined || chosen === undefined) return;
    if (robot !== undefined) {
      this.#select(robot);
      return;
    }
    const from = centerOf(this.#page.round.game.board, chosen.cell);
    const isInLine = Math.min(Math.abs(place[0] - from[0]), Math.abs(place[1] - from[1])) < 1;
    if (isInLine) this.#move(directionBetween(from, place));
  }

  drag(robot: Color): void {
    if (robot !== this.#selected && this.#solutions === undefined) this.#select(robot);
  }

  drop(_robot: Color, from: Place, to: Place | undefined): void {
    if (to !== undefined && this.#solutions === undefined) this.#move(directionBetween(from, to));
  }

  #lineup(): Lineup {
    const { game, moves } = this.#page.round;
    return lineupAfter(game, this.#solutions?.list[this.#solutions.index] ?? moves);
  }

  #select(robot: Color): void {
    if (this.#page.round.game.robots.some(({ color }) => color === robot)) this.#selected = robot;
    this.#page.redraw();
  }

  #move(direction: Direction): void {
    const page = this.#page;
    const { round } = page;
    const move = { robot: this.#selected as Color, direction };
    const played = play(round.game, this.#lineup(), move);
    if (typeof played === "string") {
      page.say(describeRefusal(move, played));
      return;
    }
    page.update(() => ({ ...round, moves: [...round.moves, move] }));
    queueMicrotask(() => page.stage.slide(move.robot, played.path));
  }

  #ask(game: Game, use: (moves: Move[], solved: Solved) => void): void {
    const page = this.#page;
    this.#solver.start(game, (reply) => {
      if (reply.kind === "failed") page.say(reply.message);
      else if (reply.kind === "solved" && reply.moves !== undefined) use(reply.moves, reply);
      else if (reply.kind === "solved") page.say("There is no solution from this position.");
      else if (!game.listsAll) page.say(describeProgress(reply));
    });
    page.say(game.listsAll ? "" : "Solving…");
  }

  #giveHint(): void {
    const hint = this.#hint;
    if (hint !== undefined) {
      this.#page.say(describeHint(hint.moves, ++hint.given));
      return;
    }
    this.#ask({ ...this.#page.round.game, robots: this.#lineup() }, (moves) => {
      this.#hint = { moves, given: 0 };
      this.#giveHint();
    });
  }

  /** One solution is shown at once. Finding them all takes longer, and they join it. */
  #solve(): void {
    const { game } = this.#page.round;
    this.#ask(game, (moves) => {
      this.#solutions = { list: [moves], index: 0, count: "" };
      this.#showSolution(0);
      this.#ask({ ...game, listsAll: true }, (_, { all }) => {
        if (all === undefined) return;
        const isShown = (other: readonly Move[]): boolean => slidesOf(game, other) === slidesOf(game, moves);
        this.#solutions = {
          list: [moves, ...all.listed.filter((other) => !isShown(other))],
          index: 0,
          count: describeAll(all),
        };
        this.#page.redraw();
      });
    });
  }

  #showSolution(shift: number): void {
    const solutions = this.#solutions;
    if (solutions === undefined) return;
    solutions.index = (solutions.index + shift + solutions.list.length) % solutions.list.length;
    const moves = solutions.list[solutions.index];
    this.#moveList.show(
      moves.map(({ robot, direction }, at) => ({
        number: at + 1,
        caption: `${robot} ${direction}`,
        color: paintOf(robot),
      })),
    );
    this.#transport.load(moves.length);
  }

  #cancel(): void {
    if (!this.#solver.isBusy) return;
    this.#solver.cancel();
    this.#page.say("Cancelled.");
  }

  #startNextRound(random: Random): void {
    const page = this.#page;
    const next = nextRound(page.round, this.#lineup(), random);
    const needsGoal = next.game.goal === page.round.game.goal;
    this.#selected = undefined;
    page.update(() => next, `Next round. ${describeTask(next.game)} Choose another goal under Set up.`);
    if (needsGoal) page.enter("setup", "Next round. Tap its goal.");
  }
}

function directionBetween(from: Place, to: Place): Direction {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
}

/** The same for two solutions that differ only in the order of their moves. */
function slidesOf(game: Game, moves: readonly Move[]): string {
  const slides = playAll(game, moves).map(({ path }, at) => `${moves[at].robot} ${path[0]} ${path.at(-1)}`);
  return slides.sort().join();
}
