import { byId, create, setText } from "@switchback/pictures/browser";
import { FACE_COUNT, loneFace } from "../formats/tiles.ts";
import { session } from "./current.ts";
import { boardShapes, goalShape, shape } from "./shapes.ts";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const CORNER_BOXES = ["0 0", "8 0", "8 8", "0 8"];
const CORNER_SIGNS = "◰◳◲◱";

/** The face that was picked for each corner, if one was. */
type Picks = readonly (number | undefined)[];

const nameOf = (face: number): string => `${1 + (face % 4)}${"ABCD"[face >> 2]}`;

/** Asks for the tiles clockwise, from the top left or any other corner. */
export function pickTiles(done: (picks: Picks) => void, picks: Picks = CORNERS.map(() => undefined), corner = 0): void {
  const faces = Array.from({ length: FACE_COUNT }, (_, face) => {
    const button = faceButton(face, corner);
    // A table has each tile once, but any face may still be picked.
    const isUsed = picks.some((other, each) => each !== corner && other !== undefined && other % 4 === face % 4);
    button.classList.toggle("taken", isUsed);
    const next = picks.with(corner, face);
    button.onclick = () => (corner === CORNERS.length - 1 ? done(next) : pickTiles(done, next, corner + 1));
    return button;
  });
  const corners = CORNERS.map((name, each) => {
    const face = picks[each] ?? session.state.faces?.[each];
    const attributes = { type: "button", "aria-label": `The ${name} tile`, "aria-pressed": `${each === corner}` };
    const button = create("button", attributes, `${CORNER_SIGNS[each]} ${face === undefined ? "" : nameOf(face)}`);
    button.onclick = () => pickTiles(done, picks, each);
    return button;
  });
  setText(byId("tiles-title", HTMLElement), `Pick the ${CORNERS[corner]} tile`);
  byId("corners", HTMLElement).replaceChildren(...corners);
  byId("faces", HTMLElement).replaceChildren(...faces);
  byId("lay-tiles", HTMLButtonElement).disabled = picks.every((face) => face === undefined);
  byId("lay-tiles", HTMLButtonElement).onclick = () => done(picks);
  faces[0].focus({ preventScroll: true });
}

/** The face is pictured as it would lie in that corner. */
function faceButton(face: number, corner: number): HTMLButtonElement {
  const { board, goals } = loneFace(face, corner, session.state.withDiagonals);
  const marks = goals.map((goal) => goalShape(board, goal, "printed"));
  const picture = shape("svg", { viewBox: `${CORNER_BOXES[corner]} 8 8` }, ...boardShapes(board, marks));
  return create("button", { type: "button", "aria-label": `Tile ${nameOf(face)}` }, picture, nameOf(face));
}
