import { byId, create, setText } from "@switchback/pictures/browser";
import { FACE_COUNT, loneFace } from "../formats/tiles.ts";
import type { State } from "./model/state.ts";
import { boardShapes, goalShape, shape } from "./shapes.ts";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const CORNER_BOXES = ["0 0", "8 0", "8 8", "0 8"];
const CORNER_SIGNS = "◰◳◲◱";

/** The face that was picked for each corner, if one was. */
type Picks = readonly (number | undefined)[];

const nameOf = (face: number): string => `${1 + (face % 4)}${"ABCD"[face >> 2]}`;

/** Asks for the tiles clockwise, from the top left or any other corner. Each face is pictured as it would lie there. */
export class TilePicker {
  readonly #picked: (picks: Picks) => void;
  #table: Pick<State, "faces" | "withDiagonals"> = { withDiagonals: true };
  #picks: Picks = [];

  constructor(picked: (picks: Picks) => void) {
    this.#picked = picked;
    byId("lay-tiles", HTMLButtonElement).addEventListener("click", () => picked(this.#picks));
  }

  begin(state: State): void {
    this.#table = state;
    this.#picks = CORNERS.map(() => undefined);
    this.#ask(0);
  }

  #ask(corner: number): void {
    const faces = Array.from({ length: FACE_COUNT }, (_, face) => this.#faceButton(face, corner));
    const corners = CORNERS.map((name, each) => {
      const face = this.#picks[each] ?? this.#table.faces?.[each];
      const attributes = { type: "button", "aria-label": `The ${name} tile`, "aria-pressed": `${each === corner}` };
      const button = create("button", attributes, `${CORNER_SIGNS[each]} ${face === undefined ? "" : nameOf(face)}`);
      button.addEventListener("click", () => this.#ask(each));
      return button;
    });
    setText(byId("tiles-title", HTMLElement), `Pick the ${CORNERS[corner]} tile`);
    byId("corners", HTMLElement).replaceChildren(...corners);
    byId("faces", HTMLElement).replaceChildren(...faces);
    byId("lay-tiles", HTMLButtonElement).disabled = this.#picks.every((face) => face === undefined);
    faces[0].focus({ preventScroll: true });
  }

  #faceButton(face: number, corner: number): HTMLButtonElement {
    const { board, goals } = loneFace(face, corner, this.#table.withDiagonals);
    const marks = goals.map((goal) => goalShape(board, goal, "printed"));
    const picture = shape("svg", { viewBox: `${CORNER_BOXES[corner]} 8 8` }, ...boardShapes(board, marks));
    const button = create("button", { type: "button", "aria-label": `Tile ${nameOf(face)}` }, picture, nameOf(face));
    // A table has each tile once, but any face may still be picked.
    const isUsed = this.#picks.some((other, each) => each !== corner && other !== undefined && other % 4 === face % 4);
    button.classList.toggle("taken", isUsed);
    button.addEventListener("click", () => {
      this.#picks = this.#picks.with(corner, face);
      if (corner === CORNERS.length - 1) this.#picked(this.#picks);
      else this.#ask(corner + 1);
    });
    return button;
  }
}
