import type { Point } from "@switchback/puzzle";
import { byId, setText } from "../browser/dom.ts";
import { MoveList } from "../browser/move-list.ts";
import { Transport } from "../browser/transport.ts";
import { View } from "../browser/view.ts";
import { isOnMap } from "../scene/map.ts";
import { MAX_NUMBERED_MOVES, movesOf } from "../scene/motion.ts";
import { LIGHT, type Theme } from "../scene/palette.ts";
import type { Scene, ScenePiece } from "../scene/scene.ts";
import { Timeline } from "../scene/timeline.ts";
import { placeAt } from "../scene/track.ts";
import { printable } from "../text/markup.ts";
import { type Context, contextOf } from "./canvas.ts";
import { maskOf, paintMap } from "./paint-map.ts";
import { paintPieces } from "./paint-pieces.ts";
import { PieceList } from "./piece-list.ts";
import { describeCell, statusAt } from "./readouts.ts";

/** Choosing a piece zooms in until a cell is this many pixels wide. */
const MIN_CHOSEN_SCALE = 20;

/** Keeps the page in step with the state of the replay. Change the state, then call `refresh`. */
export class Replay {
  readonly view: View;
  readonly pieceList: PieceList;
  readonly #scene: Scene;
  readonly #timeline: Timeline | undefined;
  readonly #transport = new Transport(byId("transport", HTMLElement), () => this.#timeChanged());
  readonly #moveList = new MoveList(byId("moves", HTMLElement), (step) => this.#transport.seek(step));
  readonly #map = contextOf(byId("map", HTMLCanvasElement));
  readonly #pieces = contextOf(byId("pieces", HTMLCanvasElement));
  #theme = LIGHT;
  #mouse: Point | undefined;
  /** The cell that was last tapped. */
  #pinned: Point | undefined;
  /** The map at one step and in one theme, ready to paint in any view. */
  #prepared: { key: string; scene: Scene; mask: Context } | undefined;
  /** The step, theme and view that the map was last painted for. */
  #painted = "";
  #isPaintDue = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#timeline = scene.changing && new Timeline(scene.changing);
    this.view = new View(scene);
    this.pieceList = new PieceList(scene, (piece) => this.#find(piece));
    this.#transport.load(scene.steps);
    byId("transport", HTMLElement).hidden = scene.steps === 0;
    byId("frame-title", HTMLElement).hidden = !scene.changing?.changes.some(({ title }) => title);
    if (scene.motion === "moves" && scene.steps <= MAX_NUMBERED_MOVES) {
      this.#moveList.show(
        movesOf(scene).map(({ number, caption, piece }) => ({ number, caption, color: piece.color })),
      );
      byId("moves", HTMLElement).hidden = false;
    }
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.refresh();
  }

  hover(place: Point | undefined): void {
    this.#mouse = place;
    this.#showReadouts();
  }

  pin(cell: Point): void {
    this.#pinned = isOnMap(this.#scene, cell) ? cell : undefined;
    this.refresh();
  }

  refresh(): void {
    this.#showReadouts();
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => this.#paint());
  }

  #find({ track }: ScenePiece): void {
    this.view.zoom(Math.max(MIN_CHOSEN_SCALE / this.view.scale, 1));
    this.view.centerOn(placeAt(track, this.#transport.playback.time));
    this.refresh();
  }

  /** The view follows the chosen piece when it would leave the stage. */
  #timeChanged(): void {
    const { chosen } = this.pieceList;
    const place = chosen && placeAt(chosen.track, this.#transport.playback.time);
    if (place && !this.view.shows(this.view.centerOf(place))) this.view.centerOn(place);
    this.refresh();
  }

  #paint(): void {
    const { view } = this;
    const theme = this.#theme;
    this.#isPaintDue = false;
    const { time, step } = this.#transport.playback;
    const key = [this.#timeline && step, theme.paper].join();
    if (this.#prepared?.key !== key) {
      const scene = { ...this.#scene, ...this.#timeline?.at(step) };
      this.#prepared = { key, scene, mask: maskOf(scene, theme) };
    }
    const look = [key, view.width, view.height, view.left, view.top, view.scale, devicePixelRatio].join();
    if (look !== this.#painted) paintMap(this.#map, this.#prepared.scene, this.#prepared.mask, view, theme);
    this.#painted = look;
    paintPieces(this.#pieces, this.#scene, view, { time, theme, chosen: this.pieceList.chosen, pinned: this.#pinned });
  }

  #showReadouts(): void {
    const { step, playing } = this.#transport.playback;
    const cell = this.#mouse ? this.view.cellAt(this.#mouse) : this.#pinned;
    const status = byId("status", HTMLElement);
    // A screen reader could not keep up with the steps of a running replay.
    status.ariaLive = playing ? "off" : "polite";
    setText(status, statusAt(this.#scene, step));
    setText(byId("frame-title", HTMLElement), printable(this.#scene.changing?.changes[step]?.title ?? ""));
    setText(byId("pointer", HTMLElement), cell ? describeCell(this.#scene, cell, step) : "");
    this.#moveList.mark(step);
    this.pieceList.show(step);
  }
}
