import { filledLines, ParseError } from "@switchback/puzzle";

/** An amphipod is its kind, 0 to 3 for A to D, which is also the number of its own room. */
export const KINDS = "ABCD";
export const ENERGY = [1, 10, 100, 1000];
/** Places in the hallway, from 0 on the left: those outside a room, and those where an amphipod may stop. */
export const DOORS = [2, 4, 6, 8];
export const STOPS = [0, 1, 3, 5, 7, 9, 10];

/** The amphipods in each room, from the top down. */
export type Rooms = number[][];

const FOLD = ["#D#C#B#A#", "#D#B#A#C#"];

export const unfolded = (rooms: Rooms): Rooms =>
  rooms.map(([top, bottom], room) => [top, ...FOLD.map((row) => KINDS.indexOf(row[2 * room + 1])), bottom]);

/** Each ? is an amphipod. */
export const DIAGRAM = ["#############", "#...........#", "###?#?#?#?###", "  #?#?#?#?#", "  #########"];

/** Reads the diagram folded, or with the two rows of part 2 already in it, and gives the folded rooms. */
export function parseBurrow(text: string): Rooms {
  const rows = filledLines(text);
  const form = (rows.length > 6 ? DIAGRAM.toSpliced(3, 0, ...FOLD) : DIAGRAM).map((row) => row.trim());
  const found: number[] = [];
  for (const [index, expected] of form.entries()) {
    const line = (rows[index] ?? rows.at(-1))?.line;
    const match = new RegExp(`^${expected.replaceAll(".", "\\.").replaceAll("?", "([A-D])")}$`).exec(
      rows[index]?.text.toUpperCase() ?? "",
    );
    const note = expected.includes("?") ? ", with A, B, C or D for each ?" : "";
    if (match === null) throw new ParseError(`row ${index + 1} of the burrow must be ${expected}${note}`, { line });
    for (const letter of match.slice(1)) {
      const kind = KINDS.indexOf(letter);
      if (found.indexOf(kind) !== found.lastIndexOf(kind)) throw new ParseError(`one ${letter} too many`, { line });
      found.push(kind);
    }
  }
  if (rows.length > form.length) throw new ParseError("text follows the burrow", { line: rows[form.length].line });
  return DOORS.map((_, room) => [found[room], found[room + 4]]);
}
