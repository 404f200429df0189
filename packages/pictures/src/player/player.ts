import type { Point } from "@switchback/puzzle";
import { DARK, LIGHT } from "../palette.ts";
import type { Scene } from "../scene.ts";
import { byId, setText } from "./page.ts";
import { paintMap, stencilOf, tint } from "./paint-map.ts";
import { paintPieces } from "./paint-pieces.ts";
import { type Pen, penOf } from "./pen.ts";
import { Playback } from "./playback.ts";
import { describeCell, placesAt, statusAt } from "./readouts.ts";
import { View } from "./view.ts";

/** A tab in the background gets no frames. When it returns, the replay goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Keeps the page in step with the state of the replay. Change the state, then call `refresh`. */
export class Player {
  readonly playback: Playback;
  readonly view: View;
  /** Where the pointer is on the stage. */
  pointer: Point | undefined;
  readonly #scene: Scene;
  readonly #stencil: Pen;
  readonly #map = penOf(byId("map", HTMLCanvasElement));
  readonly #pieces = penOf(byId("pieces", HTMLCanvasElement));
  #dark = false;
  /** The view and theme that the map was last painted for. */
  #painted = "";
  #frameIsDue = false;
  #lastFrame: number | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#stencil = stencilOf(scene);
    this.playback = new Playback(scene.steps);
    this.view = new View(scene);
  }

  get dark(): boolean {
    return this.#dark;
  }

  setDark(dark: boolean): void {
    this.#dark = dark;
    document.documentElement.classList.toggle("dark", dark);
    tint(this.#stencil, dark ? DARK : LIGHT);
  }

  refresh(): void {
    this.#showReadouts();
    if (this.#frameIsDue) return;
    this.#frameIsDue = true;
    requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    const { playback, view } = this;
    this.#frameIsDue = false;
    playback.advance(Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME_SECONDS));
    this.#lastFrame = playback.playing ? now : undefined;

    const look = [view.width, view.height, view.left, view.top, view.scale, devicePixelRatio, this.#dark].join();
    if (look !== this.#painted) paintMap(this.#map, this.#scene, this.#stencil, view, this.#dark ? DARK : LIGHT);
    this.#painted = look;
    paintPieces(this.#pieces, this.#scene, view, playback.time);
    if (playback.playing) this.refresh();
    else this.#showReadouts();
  }

  #showReadouts(): void {
    const { step, playing, speed } = this.playback;
    const cell = this.pointer && this.view.cellAt(this.pointer);
    setText(byId("play", HTMLElement), playing ? "Pause" : "Play");
    setText(byId("status", HTMLElement), statusAt(this.#scene, step));
    setText(byId("pointer", HTMLElement), cell ? describeCell(this.#scene, cell, step) : "");
    byId("step", HTMLInputElement).valueAsNumber = step;
    const speeds = byId("speed", HTMLSelectElement);
    if (speeds.value !== `${speed}`) speeds.value = `${speed}`;

    const list = byId("places", HTMLElement);
    if (list.hidden) return;
    for (const [index, place] of placesAt(this.#scene, step).entries()) {
      setText(list.children[index] ?? list.appendChild(document.createElement("li")), place);
    }
  }
}
