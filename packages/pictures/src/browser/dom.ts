/// <reference lib="dom" preserve="true" />
/// <reference lib="dom.iterable" preserve="true" />

import { FONT } from "../scene/palette.ts";
import baseStyles from "./base.css?raw";

/** Fills the page with its own fixed markup, and adds its styles to the shared ones. */
export function mount(markup: string, styles: string): void {
  document.head.append(create("style", {}, `:root { font-family: ${FONT} }`, baseStyles, styles));
  insertMarkup(document.body, markup);
}

/** An element's `data-icon` is the path of a 16 by 16 line drawing, which is put before its text. */
export function insertMarkup(parent: HTMLElement, markup: string): void {
  parent.insertAdjacentHTML("afterbegin", markup);
  for (const element of parent.querySelectorAll<HTMLElement>("[data-icon]")) {
    const icon = `<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${element.dataset.icon}"/></svg>`;
    element.insertAdjacentHTML("afterbegin", icon);
  }
}

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return element;
}

/** A child that is a string becomes text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves an element alone when it already has the text, which spares a layout and a screen reader's repeat. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
