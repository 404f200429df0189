import type { Point } from "@switchback/puzzle";
import { distance } from "../scene/geometry.ts";
import type { View } from "./view.ts";

/** What a page does with a pointer that it has taken for itself. Places are in pixels from the stage's corner. */
export interface Drag {
  move?(place: Point): void;
  /** There is no place if the drag was cancelled. */
  end(place: Point | undefined): void;
}

interface Handlers {
  viewChanged(): void;
  tap(place: Point): void;
  /** Where the mouse is, if it is over the stage. */
  hover?(place: Point | undefined): void;
  /** Offers a drag that began at `place`. One that is not taken pans the view. */
  grab?(place: Point): Drag | undefined;
}

/** A pointer that moves further than this many pixels is dragging, not tapping. */
const MAX_TAP_DISTANCE = 10;
const WHEEL_PIXELS_TO_DOUBLE = 300;

/** Keeps a view the size of its stage. The wheel and a pinch zoom it, and dragging pans it. */
export function watchGestures(stage: HTMLElement, view: View, handlers: Handlers): void {
  const pointers = new Map<number, Point>();
  /** Where the only pointer went down, while it may still be a tap. */
  let pressed: Point | undefined;
  let drag: Drag | undefined;

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function finish(place: Point | undefined): void {
    drag?.end(place);
    if (pressed && place) handlers.tap(pressed);
    pressed = undefined;
    drag = undefined;
  }

  function panOrPinch(from: Point, to: Point, other: Point | undefined): void {
    // The point between two fingers moves half as far as one of them.
    const share = other ? 0.5 : 1;
    view.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
    if (other) {
      const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      view.zoom(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), middle);
    }
    handlers.viewChanged();
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    if (pointers.size === 1) pressed = placeOf(event);
    else finish(undefined);
  });
  stage.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (event.pointerType === "mouse") handlers.hover?.(to);
    if (from === undefined || (pressed && distance(pressed, to) <= MAX_TAP_DISTANCE)) return;
    if (pressed) drag = handlers.grab?.(pressed);
    pressed = undefined;
    pointers.set(event.pointerId, to);
    if (drag) drag.move?.(to);
    else panOrPinch(from, to, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
  });
  stage.addEventListener("pointerup", (event) => pointers.delete(event.pointerId) && finish(placeOf(event)));
  stage.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId) && finish(undefined));
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && handlers.hover?.(undefined));
  // A quick drag would otherwise count as a fling, and the next tap would only stop that.
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    view.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), placeOf(event));
    handlers.viewChanged();
  });
  new ResizeObserver(() => {
    view.resize(stage.clientWidth, stage.clientHeight);
    handlers.viewChanged();
  }).observe(stage);
}
