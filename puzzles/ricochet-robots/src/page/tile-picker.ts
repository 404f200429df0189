import { byId, create, setText } from "@switchback/pictures/browser";
import { FACE_COUNT, printedBoard } from "../formats/tiles.ts";
import { boardShapes, shape } from "./shapes.ts";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const CORNER_BOXES = ["0 0", "8 0", "8 8", "0 8"];

/** Asks for the four tiles clockwise from the top left, each face pictured as it would lie in that corner. */
export function pickTiles(withDiagonals: boolean, picked: (faces: number[]) => void, faces: number[] = []): void {
  const dialog = byId("tiles-dialog", HTMLDialogElement);
  const corner = faces.length;
  if (corner === CORNERS.length) {
    dialog.close();
    picked(faces);
    return;
  }
  const buttons = Array.from({ length: FACE_COUNT }, (_, face) => {
    const { board, goals } = printedBoard([face, face, face, face], withDiagonals);
    const name = `${1 + (face % 4)}${"ABCD"[face >> 2]}`;
    const picture = shape("svg", { viewBox: `${CORNER_BOXES[corner]} 8 8` }, ...boardShapes(board, goals));
    const button = create("button", { type: "button", "aria-label": `Tile ${name}` }, picture, name);
    // A table has each tile once, but any face may still be picked.
    button.classList.toggle(
      "used",
      faces.some((other) => other % 4 === face % 4),
    );
    button.addEventListener("click", () => pickTiles(withDiagonals, picked, [...faces, face]));
    return button;
  });
  setText(byId("tiles-title", HTMLElement), `Pick the ${CORNERS[corner]} tile (${corner + 1} of 4)`);
  byId("faces", HTMLElement).replaceChildren(...buttons);
  if (!dialog.open) dialog.showModal();
  buttons[0].focus();
}
