// The board on the screen: what is drawn on it, and which cell a finger is on.

import { byId, View, watchGestures } from "@switchback/pictures/browser";
import type { Point } from "@switchback/puzzle";
import { type Board, type Cell, type Color, type Move, pointOf } from "../rules/game.ts";
import { type Played, playAll, startLineup } from "../rules/moves.ts";
import { printedGoals, type Round } from "./round.ts";
import { boardShapes, centerOf, goalShape, paint, robotShape, shape, translation } from "./shapes.ts";

/** A place on the board, in cells and their fractions. */
export type Place = Point;

/** What the current mode does with taps, and with drags that begin on a robot. */
export interface Touches {
  tap(place: Place): void;
  drag(robot: Color, place: Place): void;
  drop(robot: Color, from: Place, to: Place | undefined): void;
}

interface Highlights {
  /** The moves to draw, and how many of them have been made. A fraction is a move under way. */
  moves?: readonly Move[];
  time?: number;
  selected?: Color;
  cursor?: Cell;
}

const SLIDE_MS = 160;
/** A finger takes hold of a robot from this many pixels away, if that is more than half a cell. */
const REACH_PIXELS = 20;
/** Each robot's trail runs in a lane of its own, so that overlapping routes can be told apart. */
const LANE_WIDTH = 0.11;

export class Stage {
  readonly #view = new View({ width: 16, height: 16 }, 6);
  readonly #scenery = shape("g", {});
  readonly #pieces = shape("g", {});
  #board: Board | undefined;
  #robots = new Map<Color, { place: Place; element: SVGElement }>();

  constructor(touches: () => Touches) {
    const drawing = byId("board", SVGGElement);
    drawing.append(this.#scenery, this.#pieces);
    watchGestures(byId("stage", HTMLElement), this.#view, {
      viewChanged: () => this.#followView(),
      tap: (pixel) => touches().tap(this.#placeAt(pixel)),
      grab: (pixel) => {
        const from = this.#placeAt(pixel);
        const robot = this.robotNear(from, Math.max(0.6, REACH_PIXELS / this.#view.scale));
        if (robot === undefined) return undefined;
        return {
          move: (to) => touches().drag(robot, this.#placeAt(to)),
          end: (to) => touches().drop(robot, from, to && this.#placeAt(to)),
        };
      },
    });
  }

  cellAt([x, y]: Place): Cell | undefined {
    const { width = 0, height = 0 } = this.#board ?? {};
    return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
  }

  robotNear([x, y]: Place, reach: number): Color | undefined {
    const distances = [...this.#robots].map(([color, { place }]) => ({
      color,
      by: Math.hypot(place[0] - x, place[1] - y),
    }));
    return distances.filter(({ by }) => by <= reach).sort((a, b) => a.by - b.by)[0]?.color;
  }

  draw(round: Round, { moves = [], time = moves.length, selected, cursor }: Highlights): void {
    const { game } = round;
    const { board } = game;
    if (board !== this.#board) {
      this.#board = board;
      this.#scenery.replaceChildren(...boardShapes(board, printedGoals(round)));
      this.#view.setMap(board);
      this.#followView();
    }
    const step = Math.ceil(time);
    const played = playAll(game, moves.slice(0, step));
    const latest = played.at(-1);
    const lineup = latest?.lineup ?? startLineup(game);
    this.#robots = new Map(
      lineup.map(({ color, cell }) => [
        color,
        { place: centerOf(board, cell), element: robotShape(board, cell, color) },
      ]),
    );
    if (selected) this.#robots.get(selected)?.element.classList.add("selected");
    if (latest && time < step) this.hold(moves[step - 1].robot, placeAlong(board, latest, time - step + 1));

    const trails = played.map(({ path }, index) => {
      const { robot } = moves[index];
      const lane = LANE_WIDTH * (game.robots.findIndex(({ color }) => color === robot) - (game.robots.length - 1) / 2);
      const points = path.map((cell) => centerOf(board, cell).map((axis) => axis + lane)).join(" ");
      return shape("polyline", { class: index === step - 1 ? "trail current" : "trail", style: paint(robot), points });
    });
    const [x, y] = pointOf(board, cursor ?? 0);
    this.#pieces.replaceChildren(
      goalShape(board, game.goal, "goal"),
      ...trails,
      ...[...this.#robots.values()].map(({ element }) => element),
      ...(cursor === undefined ? [] : [shape("rect", { class: "cursor", x, y, width: 1, height: 1 })]),
    );
  }

  /** Shows a robot somewhere until the next `draw`. */
  hold(robot: Color, place: Place): void {
    this.#robots.get(robot)?.element.style.setProperty("transform", translation(place));
  }

  /** Lets a robot that was just drawn at the end of a path glide there. */
  slide(robot: Color, path: readonly Cell[]): void {
    const board = this.#board;
    if (board === undefined || matchMedia("(prefers-reduced-motion)").matches) return;
    const frames = path.map((cell) => ({ transform: translation(centerOf(board, cell)) }));
    this.#robots.get(robot)?.element.animate(frames, SLIDE_MS);
  }

  #placeAt([x, y]: Point): Place {
    const { left, top, scale } = this.#view;
    return [(x - left) / scale, (y - top) / scale];
  }

  #followView(): void {
    const { left, top, scale } = this.#view;
    byId("board", SVGGElement).setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
  }
}

function placeAlong(board: Board, { path }: Played, share: number): Place {
  const steps = share * (path.length - 1);
  const [from, to] = [Math.floor(steps), Math.ceil(steps)].map((index) => centerOf(board, path[index]));
  return [from[0] + (to[0] - from[0]) * (steps % 1), from[1] + (to[1] - from[1]) * (steps % 1)];
}
