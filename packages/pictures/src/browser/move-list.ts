import type { Color } from "@switchback/puzzle";
import { create } from "./dom.ts";

/** Numbered moves, of which the current one is marked. Clicking one goes to it. */
export class MoveList {
  readonly #list: HTMLElement;
  readonly #choose: (number: number) => void;
  #current: Element | undefined;

  constructor(list: HTMLElement, choose: (number: number) => void) {
    this.#list = list;
    this.#choose = choose;
    list.classList.add("moves");
  }

  show(moves: readonly { number: number; caption: string; color: Color }[]): void {
    const items = document.createDocumentFragment();
    for (const { number, caption, color } of moves) {
      const badge = create("b", { style: `background: var(--${color}); color: var(--on-${color})` }, `${number}`);
      const button = create("button", { type: "button", "data-number": `${number}` }, badge, ` ${caption}`);
      button.addEventListener("click", () => this.#choose(number));
      button.addEventListener("mousedown", (event) => event.preventDefault());
      items.append(create("li", {}, button));
    }
    this.#list.replaceChildren(items);
  }

  mark(number: number): void {
    const button = this.#list.querySelector(`[data-number="${number}"]`) ?? undefined;
    if (button === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = button;
    if (button === undefined) return;
    button.setAttribute("aria-current", "step");
    // `scrollIntoView` would scroll the page too, and move the controls from under a finger.
    const [inner, outer] = [button.getBoundingClientRect(), this.#list.getBoundingClientRect()];
    this.#list.scrollBy(inner.left - outer.left - (outer.width - inner.width) / 2, 0);
  }
}
