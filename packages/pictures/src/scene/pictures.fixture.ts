import fc from "fast-check";

const terrain = { "#": { solid: true }, ">": { glyph: "→" } };
const path = (points) => points.split(" ").map((point) => [...point].map(Number));

export const hike = {
  title: "A hike",
  rows: ["#.###", "#.>.#", "#...#", "###.#"],
  terrain,
  goals: [{ at: [3, 3] }],
  pieces: [{ label: "H", path: path("10 11 12 22 32 33") }],
};

export const board = {
  title: "A board",
  rows: ["....", "....", "...."],
  walls: [
    { at: [2, 0], side: "right" },
    { at: [2, 2], side: "up" },
  ],
  goals: [{ at: [2, 1], color: "red", label: "r" }],
  pieces: [
    { label: "R", color: "red", path: path("00 20 21") },
    { label: "B", color: "blue", path: path("32") },
  ],
  motion: "moves",
  captions: ["red right", "red down"],
};

export const bent = {
  title: "A bend",
  rows: ["..a.", "....", "...."],
  diagonals: [{ at: [2, 1], slant: "\\", color: "blue" }],
  marks: [{ at: [2, 0] }, { at: [0, 2], label: "7", color: "green" }],
  pieces: [{ label: "R", color: "red", path: path("01 22"), bends: [path("21")] }],
  motion: "moves",
};

export const maze = {
  title: "A maze",
  rows: ["....", ".#.#"],
  terrain,
  goals: [{ at: [3, 0] }, { at: [2, 1] }],
  pieces: [
    { label: "1", path: path("00 10 20 30") },
    { label: "2", path: path("01 00 10 20 21") },
  ],
  motion: "steps",
};

const AWKWARD = `</script><!-- <b>&amp; "' \u001b[2J\u009b\u0000\n\u202e\u2028\ud800\uffff`;

/** Has the awkward text in every place that takes text. */
export function withAwkwardText(picture) {
  return {
    ...picture,
    title: AWKWARD,
    terrain: { ".": { glyph: "<" }, "#": { glyph: "\u001b" } },
    goals: picture.goals.map((goal) => ({ ...goal, label: "&\u0007" })),
    marks: [{ at: [0, 0], label: "<\u001b" }],
    pieces: picture.pieces.map((piece) => ({ ...piece, label: "<\u001b" })),
    captions: [AWKWARD, AWKWARD],
  };
}

export function randomRows(side) {
  let state = 1;
  const isWall = () => {
    state = (state * 48271) % 0x7fffffff;
    return state % 4 === 0;
  };
  return Array.from({ length: side }, () => Array.from({ length: side }, () => (isWall() ? "#" : ".")).join(""));
}

/** Any valid picture: of odd shapes, with pieces that jump, wait or share cells, and with labels of all widths. */
export const anyPicture = fc
  .tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 70 }))
  .chain(([width, height]) => {
    const at = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
    const label = fc.constantFrom("", "A", "12", "long label", "猫");
    return fc.record({
      title: fc.constantFrom("", "A title that is long enough to need cutting in a narrow window", "猫".repeat(30)),
      rows: fc.constant(
        randomRows(70)
          .slice(0, height)
          .map((row) => row.slice(0, width)),
      ),
      terrain: fc.constant(terrain),
      walls: fc.oneof(
        fc.constant([]),
        fc.array(fc.record({ at, side: fc.constantFrom("up", "right", "down", "left") })),
      ),
      goals: fc.array(fc.record({ at, label })),
      marks: fc.array(fc.record({ at, label })),
      diagonals: fc.array(fc.record({ at, slant: fc.constantFrom("/", "\\"), color: fc.constant("red") })),
      pieces: fc.array(
        fc.record({ label, path: fc.array(at, { minLength: 1 }), bends: fc.array(fc.array(at, { maxLength: 2 })) }),
        { maxLength: 4 },
      ),
      motion: fc.constantFrom("trail", "moves", "steps"),
    });
  });
