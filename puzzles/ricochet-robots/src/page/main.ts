// The page that `pnpm play ricochet` writes. The link holds the round, so reloading loses nothing.

import { bindCommands, byId, followTheme, mount, setText } from "@switchback/pictures/browser";
import { seededRandom } from "@switchback/puzzle";
import { deal } from "../generate.ts";
import type { Mode, ModeName, Page } from "./mode.ts";
import styles from "./page.css?raw";
import markup from "./page.html?raw";
import { Playing } from "./playing.ts";
import { formatLink, parseLink, type Round, readRound } from "./round.ts";
import { Setup } from "./setup.ts";
import { Stage } from "./stage.ts";

const MODE_NAMES = ["setup", "playing"] as const;

class RicochetPage implements Page {
  readonly #random = seededRandom(Math.random() * 2 ** 32);
  round = readRound(deal(this.#random), false);
  mode: ModeName = "setup";
  readonly stage = new Stage(() => this.#modes[this.mode]);
  readonly #modes: Record<ModeName, Mode> = {
    setup: new Setup(this, this.#random),
    playing: new Playing(this, this.#random),
  };
  #message = "";

  /** A link that cannot be read stays in the address bar until the user changes something. */
  followLink(): void {
    const fragment = location.hash.slice(1);
    if (fragment === "") {
      this.update(() => this.round);
      return;
    }
    try {
      this.round = parseLink(fragment);
      const { game } = this.round;
      if (game.board.diagonals.size > 0) byId("diagonals", HTMLInputElement).checked = true;
      this.enter(history.state?.mode ?? "playing");
    } catch (error) {
      this.enter("setup", `This link cannot be read, so here is another game. ${(error as Error).message}`);
    }
  }

  update(change: () => Round, message = ""): void {
    try {
      this.round = change();
    } catch (error) {
      this.say((error as Error).message);
      return;
    }
    this.enter(this.mode, message);
    history.replaceState(history.state, "", `#${formatLink(this.round)}`);
  }

  enter(mode: ModeName, message = ""): void {
    if (mode !== history.state?.mode) history.replaceState({ ...history.state, mode }, "");
    this.mode = mode;
    for (const name of MODE_NAMES) {
      byId(name, HTMLElement).hidden = name !== mode;
      byId(`to-${name}`, HTMLElement).ariaPressed = `${name === mode}`;
      this.#modes[name].reset();
    }
    this.say(message);
  }

  say(message: string): void {
    this.#message = message;
    this.redraw();
  }

  redraw(): void {
    const usual = this.#modes[this.mode].show();
    setText(byId("status", HTMLElement), this.#message || usual);
  }
}

mount(markup, styles);
const page = new RicochetPage();
bindCommands(
  [
    { keys: ["e"], button: "to-setup", run: () => page.enter("setup") },
    { keys: ["p"], button: "to-playing", run: () => page.enter("playing") },
    { keys: ["t"], button: "theme", run: followTheme() },
  ],
  () => undefined,
);
addEventListener("hashchange", () => page.followLink());
page.followLink();
