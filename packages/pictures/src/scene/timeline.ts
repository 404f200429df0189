import type { Mark, Picture } from "@switchback/puzzle";
import { mapOf, pointOf, type SceneMap, sizeOf } from "./map.ts";

/** The parts of a picture that its changes start from, and those changes. */
export type ChangingMap = Pick<Picture, "terrain"> & Required<Pick<Picture, "rows" | "marks" | "changes">>;

/** A changing map at any step. Going back starts again from the first, as a change is only a write to an array. */
export class Timeline {
  readonly #source: ChangingMap;
  /** Both by cell. */
  #characters: string[] = [];
  #marks: (Omit<Mark, "at"> | undefined)[] = [];
  #changesMade = Infinity;

  constructor(source: ChangingMap) {
    this.#source = source;
  }

  at(step: number): SceneMap & { marks: Mark[] } {
    const { rows, terrain, changes } = this.#source;
    const size = sizeOf(rows);
    if (this.#changesMade > step + 1) this.#restart(size.width);
    for (const { cells = {}, unmarked = [], marked = [] } of changes.slice(this.#changesMade, step + 1)) {
      for (const [character, list] of Object.entries(cells))
        for (const cell of list) this.#characters[cell] = character;
      for (const cell of unmarked) this.#marks[cell] = undefined;
      for (const cell of marked) this.#marks[cell] = {};
    }
    this.#changesMade = step + 1;

    const marks = this.#marks.flatMap((mark, cell) => (mark ? [{ ...mark, at: pointOf(size, cell) }] : []));
    const rowsNow = rows.map((_, y) => this.#characters.slice(y * size.width, (y + 1) * size.width).join(""));
    return { ...mapOf({ rows: rowsNow, terrain, marks }), marks };
  }

  #restart(width: number): void {
    const { rows, marks } = this.#source;
    this.#characters = new Array(width * rows.length).fill(" ");
    for (const [y, row] of rows.entries()) {
      let cell = y * width;
      for (const character of row) this.#characters[cell++] = character;
    }
    this.#marks = new Array(this.#characters.length);
    for (const mark of marks) this.#marks[mark.at[1] * width + mark.at[0]] = mark;
    this.#changesMade = 0;
  }
}
