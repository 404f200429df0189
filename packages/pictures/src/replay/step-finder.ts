import { bindCommands, byId, setText, type Transport } from "../browser/index.ts";

const SHORT_JUMP = 10;
/** Browsers ignore or refuse a page that rewrites its address many times a second. */
const ADDRESS_DELAY_MS = 350;

/** The ways to an exact step of a long replay: a box for its number, jumps, and `#step=N` in the page's address. */
export class StepFinder {
  readonly #box = byId("step-box", HTMLInputElement);
  readonly #transport: Transport;
  #shown = 0;
  #isAddressDue = false;

  constructor(transport: Transport) {
    this.#transport = transport;
    const { steps } = transport.playback;
    // A power of ten that crosses the replay in 10 to 100 jumps.
    const longJump = Math.max(10 ** (Math.floor(Math.log10(steps)) - 1), SHORT_JUMP);
    const jump = (length: number) => (): void => transport.seek(transport.playback.step + length);
    byId("transport", HTMLElement).append(byId("finder", HTMLElement));
    setText(byId("jump-back", HTMLElement), `−${longJump}`);
    setText(byId("jump-forward", HTMLElement), `+${longJump}`);
    bindCommands([
      { keys: ["["], run: jump(-SHORT_JUMP) },
      { keys: ["]"], run: jump(SHORT_JUMP) },
      { keys: ["pageup"], button: "jump-back", run: jump(-longJump) },
      { keys: ["pagedown"], button: "jump-forward", run: jump(longJump) },
      { keys: ["g"], run: () => this.#box.focus() },
    ]);

    this.#box.max = `${steps}`;
    this.#box.addEventListener("focus", () => {
      transport.seek(transport.playback.step);
      this.#box.select();
    });
    this.#box.addEventListener("input", () => this.#goTo(this.#box.value));
    this.#box.addEventListener("blur", () => this.#showInBox());
    this.#box.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === "Escape") this.#box.blur();
    });
    addEventListener("hashchange", () => this.followAddress());
  }

  followAddress(): void {
    this.#goTo(new URLSearchParams(location.hash.slice(1)).get("step") ?? "0");
  }

  /** Brings the box and the address up to date. */
  show(): void {
    if (this.#shown === this.#transport.playback.step) return;
    this.#shown = this.#transport.playback.step;
    this.#showInBox();
    if (this.#isAddressDue) return;
    this.#isAddressDue = true;
    setTimeout(() => {
      this.#isAddressDue = false;
      history.replaceState(history.state, "", `#step=${this.#shown}`);
    }, ADDRESS_DELAY_MS);
  }

  #showInBox(): void {
    if (this.#box.value !== `${this.#shown}`) this.#box.value = `${this.#shown}`;
  }

  #goTo(text: string): void {
    if (/^\d+$/.test(text)) this.#transport.seek(Number(text));
  }
}
