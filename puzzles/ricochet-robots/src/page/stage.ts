// The board on the screen: what is drawn on it, and which cell a finger is on.

import type { Direction } from "@switchback/grid";
import { byId, type Drag, View, watchGestures } from "@switchback/pictures/browser";
import type { Point } from "@switchback/puzzle";
import { type Board, type Cell, type Color, type Move, pointOf } from "../rules/game.ts";
import { type Played, playAll, startLineup } from "../rules/moves.ts";
import { isUsed, printedGoals, type State } from "./model/state.ts";
import { boardShapes, centerOf, goalShape, paint, robotShape, shape, translation } from "./shapes.ts";

/** A place on the board, in cells and their fractions. */
export type Place = Point;

/** How a mode draws itself, and what it does with taps, and with drags that begin on a robot. */
export interface Panel {
  draw(state: State): void;
  tap(place: Place): void;
  drop(robot: Color, from: Place, to: Place): void;
}

interface Highlights {
  /** The moves to draw, and how many of them have been made. A fraction is a move under way. */
  moves?: readonly Move[];
  time?: number;
  selected?: Color;
}

const SLIDE_MS = 160;
/** A finger takes hold of a robot from this many pixels away, if that is more than half a cell. */
const REACH_PIXELS = 20;
/** A drag is only a tap on its robot if it ends within this many pixels of its beginning, or within half a cell. */
const SLIP_PIXELS = 14;
/** Each robot's trail runs in a lane of its own, so that overlapping routes can be told apart. */
const LANE_WIDTH = 0.11;

export class Stage {
  readonly #view = new View({ width: 16, height: 16 }, 6);
  readonly #scenery = shape("g", {});
  readonly #pieces = shape("g", {});
  #drawn: State | undefined;
  #robots = new Map<Color, { place: Place; element: SVGElement }>();

  constructor(panel: () => Panel) {
    byId("board", SVGGElement).append(this.#scenery, this.#pieces);
    watchGestures(byId("stage", HTMLElement), this.#view, {
      viewChanged: () => this.#followView(),
      tap: (pixel) => panel().tap(this.#placeAt(pixel)),
      grab: (pixel) => this.#grab(this.#placeAt(pixel), panel()),
    });
  }

  fit(): void {
    this.#view.zoom(0);
    this.#followView();
  }

  placeOf(robot: Color): Place {
    return this.#robots.get(robot)?.place ?? [0, 0];
  }

  cellAt([x, y]: Place): Cell | undefined {
    const { width = 0, height = 0 } = this.#drawn?.game.board ?? {};
    return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
  }

  robotNear(place: Place, reach: number): Color | undefined {
    const gapTo = (robot: Color): number => distance(this.placeOf(robot), place);
    return [...this.#robots.keys()].filter((robot) => gapTo(robot) <= reach).sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  draw(state: State, { moves = [], time = moves.length, selected }: Highlights): void {
    const { game, cursor, results } = state;
    const { board } = game;
    const before = this.#drawn;
    this.#drawn = state;
    if (board !== before?.game.board || results !== before.results) {
      const goals = printedGoals(state).map((goal) =>
        goalShape(board, goal, isUsed(state, goal.cell) ? "used" : "printed"),
      );
      this.#scenery.replaceChildren(...boardShapes(board, goals));
      this.#view.setMap(board);
      this.#followView();
    }
    const step = Math.ceil(time);
    const played = playAll(game, moves.slice(0, step));
    const latest = played.at(-1);
    const lineup = latest?.lineup ?? startLineup(game);
    // A robot keeps its element, so that a slide goes on through the next drawing.
    this.#robots = new Map(
      lineup.map(({ color, cell }) => {
        const element = this.#robots.get(color)?.element ?? robotShape(board, cell, color);
        return [color, { place: centerOf(board, cell), element }];
      }),
    );
    for (const [color, { place, element }] of this.#robots) {
      element.classList.toggle("selected", color === selected);
      this.#hold(color, place);
    }
    const isNewMove = moves === state.moves && game === before?.game && step === before.moves.length + 1;
    if (latest && isNewMove) this.#slide(moves[step - 1].robot, board, latest);
    if (latest && time < step) this.#hold(moves[step - 1].robot, placeAlong(board, latest, time - step + 1));

    const trails = played.map(({ path }, index) => {
      const { robot } = moves[index];
      const lane = LANE_WIDTH * (game.robots.findIndex(({ color }) => color === robot) - (game.robots.length - 1) / 2);
      const points = path.map((cell) => centerOf(board, cell).map((axis) => axis + lane)).join(" ");
      return shape("polyline", { class: index === step - 1 ? "trail current" : "trail", style: paint(robot), points });
    });
    const [x, y] = pointOf(board, cursor ?? 0);
    this.#pieces.replaceChildren(
      ...(state.needsGoal ? [] : [goalShape(board, game.goal, "goal")]),
      ...trails,
      ...[...this.#robots.values()].map(({ element }) => element),
      ...(cursor === undefined ? [] : [shape("rect", { class: "cursor", x, y, width: 1, height: 1 })]),
    );
  }

  /** Shows a robot somewhere until the next `draw`. */
  #hold(robot: Color, place: Place): void {
    this.#robots.get(robot)?.element.style.setProperty("transform", translation(place));
  }

  /** Lets a robot that was just drawn at the end of a path glide there. */
  #slide(robot: Color, board: Board, { path }: Played): void {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const frames = path.map((cell) => ({ transform: translation(centerOf(board, cell)) }));
    this.#robots.get(robot)?.element.animate(frames, SLIDE_MS);
  }

  #grab(from: Place, panel: Panel): Drag | undefined {
    const { scale } = this.#view;
    const robot = this.robotNear(from, Math.max(0.6, REACH_PIXELS / scale));
    if (robot === undefined) return undefined;
    const home = this.placeOf(robot);
    const isSlip = (to: Place): boolean =>
      this.cellAt(to) === this.cellAt(home) || distance(from, to) < Math.max(0.5, SLIP_PIXELS / scale);
    return {
      move: (pixel) => this.#hold(robot, isSlip(this.#placeAt(pixel)) ? home : this.#placeAt(pixel)),
      end: (pixel) => {
        this.#hold(robot, home);
        if (pixel === undefined) return;
        const to = this.#placeAt(pixel);
        if (isSlip(to)) panel.tap(home);
        else panel.drop(robot, from, to);
      },
    };
  }

  #placeAt([x, y]: Point): Place {
    const { left, top, scale } = this.#view;
    return [(x - left) / scale, (y - top) / scale];
  }

  #followView(): void {
    const { left, top, scale } = this.#view;
    byId("board", SVGGElement).setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
    byId("fit", HTMLElement).hidden = this.#view.isWhole;
  }
}

const distance = (from: Place, to: Place): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

export function directionBetween(from: Place, to: Place): Direction {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
}

function placeAlong(board: Board, { path }: Played, share: number): Place {
  const steps = share * (path.length - 1);
  const [from, to] = [Math.floor(steps), Math.ceil(steps)].map((index) => centerOf(board, path[index]));
  return [from[0] + (to[0] - from[0]) * (steps % 1), from[1] + (to[1] - from[1]) * (steps % 1)];
}
