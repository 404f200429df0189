import type { Point } from "@switchback/puzzle";
import { byId } from "./page.ts";
import { SPEEDS } from "./playback.ts";
import type { Player } from "./player.ts";

interface Command {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  /** The id of a button that does the same. */
  button?: string;
  run(): void;
}

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

function commandsOf(player: Player): Command[] {
  const { playback, view } = player;
  const list = byId("places", HTMLElement);
  return [
    { keys: [" "], button: "play", run: () => playback.toggle() },
    { keys: ["arrowleft"], button: "back", run: () => playback.seek(playback.step - 1) },
    { keys: ["arrowright"], button: "forward", run: () => playback.seek(Math.floor(playback.time) + 1) },
    { keys: ["home"], button: "first", run: () => playback.seek(0) },
    { keys: ["end"], button: "last", run: () => playback.seek(Infinity) },
    { keys: ["arrowup"], run: () => playback.shiftSpeed(1) },
    { keys: ["arrowdown"], run: () => playback.shiftSpeed(-1) },
    { keys: ["+", "="], button: "zoom-in", run: () => view.zoom(ZOOM_STEP) },
    { keys: ["-"], button: "zoom-out", run: () => view.zoom(1 / ZOOM_STEP) },
    { keys: ["0"], button: "fit", run: () => view.zoom(0) },
    { keys: ["w"], run: () => view.pan(0, PAN_PIXELS) },
    { keys: ["a"], run: () => view.pan(PAN_PIXELS, 0) },
    { keys: ["s"], run: () => view.pan(0, -PAN_PIXELS) },
    { keys: ["d"], run: () => view.pan(-PAN_PIXELS, 0) },
    { keys: ["l"], button: "list", run: () => list.toggleAttribute("hidden") },
    { keys: ["t"], button: "theme", run: () => player.setDark(!player.dark) },
  ];
}

export function wireKeysAndButtons(player: Player): void {
  const commands = commandsOf(player);
  const obey = (command: Command): void => {
    command.run();
    player.refresh();
  };
  for (const command of commands) {
    if (command.button === undefined) continue;
    const button = byId(command.button, HTMLButtonElement);
    button.addEventListener("click", () => obey(command));
    // A click takes no focus, so that Space goes on meaning "play" and not "this button again".
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  addEventListener("keydown", (event) => {
    const command = commands.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (command === undefined || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    obey(command);
  });
}

export function wireSliderAndSpeed(player: Player): void {
  const slider = byId("step", HTMLInputElement);
  slider.addEventListener("input", () => {
    player.playback.seek(slider.valueAsNumber);
    player.refresh();
  });
  const speeds = byId("speed", HTMLSelectElement);
  speeds.append(...SPEEDS.map((speed) => new Option(`${speed} / s`, `${speed}`)));
  speeds.addEventListener("input", () => {
    player.playback.speed = Number(speeds.value);
  });
}

/** The wheel zooms about the pointer, and dragging pans. */
export function wireStage(player: Player): void {
  const stage = byId("stage", HTMLElement);
  const placeOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const pointTo = (place: Point | undefined): void => {
    player.pointer = place;
    player.refresh();
  };
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    player.view.zoom(2 ** (-event.deltaY / 300), placeOf(event));
    pointTo(placeOf(event));
  });
  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    pointTo(placeOf(event));
  });
  stage.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const [x, y] = placeOf(event);
    if (event.buttons === 1 && player.pointer) player.view.pan(x - player.pointer[0], y - player.pointer[1]);
    pointTo([x, y]);
  });
  stage.addEventListener("pointerleave", () => pointTo(undefined));
  new ResizeObserver(() => {
    player.view.resize(stage.clientWidth, stage.clientHeight);
    player.refresh();
  }).observe(stage);
}
