// The second half of a double tap would act again, perhaps on whatever took the place of the first one's target. So for
// a moment after a tap, an invisible cover lies under the finger. This is the page's only defence against double taps.

import { create } from "@switchback/pictures/browser";

const DOUBLE_TAP_MS = 400;
/** A pointer that moved further than this many pixels was dragging, and the next drag may begin there at once. */
const MAX_TAP_DISTANCE = 10;
/** All that acts on a tap, but for the buttons that are meant to be pressed in quick succession, such as Undo. */
const TARGETS = ":is(button, #stage, .switches):not(.repeats, .repeats *)";

export function ignoreSecondTaps(): void {
  let pressed = { x: 0, y: 0 };
  addEventListener("pointerdown", ({ x, y }) => {
    pressed = { x, y };
  });
  addEventListener("click", ({ target, detail, x, y }) => {
    const isTap = detail > 0 && Math.hypot(x - pressed.x, y - pressed.y) <= MAX_TAP_DISTANCE;
    const tapped = target instanceof Element && target.closest(TARGETS);
    if (!isTap || !tapped) return;
    // An open dialog lies above the body, but a form's button closes its dialog only after this event. Cover both.
    for (const layer of document.querySelectorAll("body, dialog[open]")) {
      const kind = tapped.id === "stage" ? "cover small" : "cover";
      const cover = create("div", { class: kind, style: `left: ${x}px; top: ${y}px` });
      cover.addEventListener("mousedown", (event) => event.preventDefault());
      layer.append(cover);
      setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
    }
  });
}
