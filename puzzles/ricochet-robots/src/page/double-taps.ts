import { create } from "@switchback/pictures/browser";

const DOUBLE_TAP_MS = 400;

/**
 * A button may close a dialog or change the controls, and the second half of a double tap would then land on whatever
 * took its place. So for a moment after a tap on one of `buttons`, an invisible cover lies under the finger.
 */
export function ignoreSecondTaps(buttons: string): void {
  addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const isByKey = detail === 0;
    if (isByKey || !(target instanceof Element && target.closest(buttons))) return;
    const cover = create("div", { class: "cover", style: `left: ${clientX}px; top: ${clientY}px` });
    cover.addEventListener("mousedown", (event) => event.preventDefault());
    (document.querySelector("dialog[open]") ?? document.body).append(cover);
    setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
  });
}
