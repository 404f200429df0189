import { byId, create, setText } from "../browser/dom.ts";
import type { Scene, ScenePiece } from "../scene/scene.ts";
import { placesAt } from "./readouts.ts";

const PAGE_ROWS = 10;

/** A list box of where each piece is. A click or an arrow key chooses a piece, and in a long list so does its name. */
export class PieceList {
  readonly #panel = byId("panel", HTMLElement);
  readonly #field = byId("find", HTMLInputElement);
  readonly #list = byId("places", HTMLElement);
  readonly #scene: Scene;
  readonly #found: (piece: ScenePiece | undefined) => void;
  #index = -1;

  constructor(scene: Scene, found: (piece: ScenePiece | undefined) => void) {
    this.#scene = scene;
    this.#found = found;
    byId("list", HTMLElement).hidden = scene.pieces.length === 0;
    this.#field.hidden = scene.pieces.length <= PAGE_ROWS;
    this.#field.addEventListener("input", () => this.#search());
    this.#panel.addEventListener("keydown", (event) => {
      // What is typed in the field is no command for the page.
      if (event.target === this.#field) event.stopPropagation();
      if (event.key === "Enter" || event.key === "Escape") this.#list.focus();
      const index = this.#indexAfter(event.key);
      if (index === undefined) return;
      event.preventDefault();
      this.#choose(Math.min(Math.max(index, 0), scene.pieces.length - 1));
    });
  }

  /** No piece is chosen while the list is closed. */
  get chosen(): ScenePiece | undefined {
    return this.#panel.hidden ? undefined : this.#scene.pieces[this.#index];
  }

  toggle(): void {
    this.#panel.hidden = !this.#panel.hidden || this.#scene.pieces.length === 0;
    byId("list", HTMLElement).ariaExpanded = `${!this.#panel.hidden}`;
    this.#field.value = "";
    setText(byId("not-found", HTMLElement), "");
    if (!this.#panel.hidden) (this.#field.hidden ? this.#list : this.#field).focus();
  }

  show(step: number): void {
    if (this.#panel.hidden) return;
    for (const [index, place] of placesAt(this.#scene, step).entries()) {
      setText(this.#list.children[index] ?? this.#addOption(index), place);
    }
  }

  #addOption(index: number): HTMLElement {
    const option = create("div", { id: `piece-${index}`, role: "option", "aria-selected": "false" });
    option.addEventListener("click", () => this.#choose(index));
    return this.#list.appendChild(option);
  }

  /** Chooses the piece that has the typed name, or else the first whose name begins so, or else none. */
  #search(): void {
    const name = this.#field.value.trim().toLowerCase();
    const labels = this.#scene.pieces.map(({ label }) => label.toLowerCase());
    const index = labels.includes(name) ? labels.indexOf(name) : labels.findIndex((label) => label.startsWith(name));
    this.#choose(name ? index : -1);
    if (index < 0) setText(byId("not-found", HTMLElement), "No such piece");
  }

  #indexAfter(key: string): number | undefined {
    const rows = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS, Home: -Infinity, End: Infinity };
    return key in rows ? this.#index + rows[key as keyof typeof rows] : undefined;
  }

  #choose(index: number): void {
    const option: Element | undefined = this.#list.children[index];
    this.#list.children[this.#index]?.setAttribute("aria-selected", "false");
    this.#index = index;
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
    this.#list.setAttribute("aria-activedescendant", option?.id ?? "");
    setText(byId("not-found", HTMLElement), "");
    this.#found(this.chosen);
  }
}
