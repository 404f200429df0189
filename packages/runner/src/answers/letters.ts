// Some puzzles answer with a picture of capital letters, in one of two fonts.

interface Font {
  letters: string;
  /** The glyphs side by side, set apart by spaces. */
  rows: readonly string[];
}

const FONTS: readonly Font[] = [
  {
    letters: "ABCEFGHIJKLOPRSUYZ",
    rows: [
      ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
      "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
      "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
      "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
      "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
      "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
    ],
  },
  {
    letters: "ABCEFGHJKLNPRXZ",
    rows: [
      "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
      ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
      "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
      "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
      "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
      "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
      "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
      "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
      "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
      "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
    ],
  },
];

const DARK = " .·_0░⬛";

/** The letters in a picture, or `undefined` unless every glyph is one. */
export function readBlockLetters(picture: string): string | undefined {
  const pixels = picture
    .split(/\r?\n/)
    .map((row) => [...row].map((pixel) => (DARK.includes(pixel) ? "." : "#")).join(""));
  const isLit = (row: string): boolean => row.includes("#");
  const rows = pixels.slice(pixels.findIndex(isLit), pixels.findLastIndex(isLit) + 1);
  const font = FONTS.find((each) => each.rows.length === rows.length);
  if (!font) return undefined;

  const glyphs = [...font.letters].map((_, index) => font.rows.map((row) => row.split(" ")[index]));
  const width = Math.max(...rows.map((row) => row.length));
  const standsAt = (glyph: string[], x: number): boolean =>
    glyph.every((line, y) => rows[y].slice(x, x + line.length).padEnd(line.length, ".") === line);

  let letters = "";
  for (let x = 0; x < width; x++) {
    if (rows.every((row) => row[x] !== "#")) continue;
    const index = glyphs.findIndex((glyph) => standsAt(glyph, x));
    if (index < 0) return undefined;
    letters += font.letters[index];
    x += glyphs[index][0].length - 1;
  }
  return letters;
}
