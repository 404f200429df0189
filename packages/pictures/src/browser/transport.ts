import { bindCommands, type Command } from "./commands.ts";
import { byId, insertMarkup, setText } from "./dom.ts";
import { Playback, SPEEDS } from "./playback.ts";
import markup from "./transport.html?raw";

/** A tab in the background gets no frames. When it returns, playing goes on from where it was. */
const MAX_FRAME_SECONDS = 0.25;

/** The transport controls of a replay: play, step, slider and speed, with their keys. A page has one. */
export class Transport {
  playback = new Playback(0);
  readonly #changed: () => void;
  #isFrameDue = false;

  /** `changed` is called whenever the time has moved. The keys work while `container` can be seen. */
  constructor(container: HTMLElement, changed: () => void) {
    this.#changed = changed;
    container.classList.add("transport");
    insertMarkup(container, markup);
    const commands: Command[] = [
      { keys: [" "], button: "play", run: () => this.playback.toggle() },
      { keys: ["arrowleft"], button: "back", run: () => this.playback.seek(this.playback.step - 1) },
      { keys: ["arrowright"], button: "forward", run: () => this.playback.seek(Math.floor(this.playback.time) + 1) },
      { keys: ["home"], button: "first", run: () => this.playback.seek(0) },
      { keys: ["end"], button: "last", run: () => this.playback.seek(Infinity) },
      { keys: ["arrowup"], run: () => this.playback.shiftSpeed(1) },
      { keys: ["arrowdown"], run: () => this.playback.shiftSpeed(-1) },
    ];
    const when = (): boolean => container.offsetParent !== null;
    bindCommands(
      commands.map((command) => ({ ...command, when })),
      () => this.#update(),
    );
    const slider = byId("step", HTMLInputElement);
    slider.addEventListener("input", () => this.seek(slider.valueAsNumber));
    const speeds = byId("speed", HTMLSelectElement);
    speeds.append(...SPEEDS.map((speed) => new Option(`${speed} / s`, `${speed}`)));
    speeds.addEventListener("input", () => {
      this.playback.speed = Number(speeds.value);
    });
  }

  /** Starts over, paused at `step` of a replay of this many steps. It does not call `changed`. */
  load(steps: number, step = 0, { showsEveryStep = false } = {}): void {
    this.playback = new Playback(steps, showsEveryStep);
    this.playback.seek(step);
    byId("step", HTMLInputElement).max = `${steps}`;
    this.#showControls();
  }

  seek(step: number): void {
    this.playback.seek(step);
    this.#update();
  }

  #update(): void {
    const startedAt = performance.now();
    this.#showControls();
    this.#changed();
    if (!this.playback.playing || this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      this.playback.advance(Math.min((performance.now() - startedAt) / 1000, MAX_FRAME_SECONDS));
      this.#update();
    });
  }

  #showControls(): void {
    const { step, playing, speed } = this.playback;
    setText(byId("play", HTMLElement), playing ? "Pause" : "Play");
    byId("step", HTMLInputElement).valueAsNumber = step;
    const speeds = byId("speed", HTMLSelectElement);
    if (speeds.value !== `${speed}`) speeds.value = `${speed}`;
  }
}
