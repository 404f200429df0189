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

/** Rows of one length, with `#` for a lit pixel and `.` for a dark one. */
type Bitmap = readonly string[];

/** A longer text is no line of letters, and would be slow to turn. */
const LONGEST_PICTURE = 20_000;

/**
 * The letters in a picture, or `undefined` unless every glyph is one. A picture that cannot be read as it stands is
 * tried flipped and turned, since a puzzle's axes may run either way, and must then have just one reading.
 */
export function readBlockLetters(picture: string): string | undefined {
  if (picture.length > LONGEST_PICTURE) return undefined;
  const drawn = narrowed(bitmapOf(picture));
  const turned = [drawn, transposed(drawn)]
    .flatMap((bitmap) => [bitmap, mirrored(bitmap)])
    .flatMap((bitmap) => [bitmap, bitmap.toReversed()]);
  const readings = new Set(turned.flatMap((bitmap) => readUpright(bitmap) ?? []));
  return readUpright(drawn) ?? (readings.size === 1 ? [...readings][0] : undefined);
}

/** Without its dark margins. */
function bitmapOf(picture: string): Bitmap {
  const rows = picture
    .split(/\r?\n/)
    .map((row) => [...row].map((pixel) => (DARK.includes(pixel) ? "." : "#")).join(""));
  const lit = rows.filter((row) => row.includes("#"));
  const left = Math.min(...lit.map((row) => row.indexOf("#")));
  const right = Math.max(...lit.map((row) => row.lastIndexOf("#") + 1));
  const isLit = (row: string): boolean => row.includes("#");
  return rows
    .slice(rows.findIndex(isLit), rows.findLastIndex(isLit) + 1)
    .map((row) => row.padEnd(right, ".").slice(left, right));
}

/** Halves a picture whose pixels are each drawn twice, or followed by a space, to make them square. */
function narrowed(bitmap: Bitmap): Bitmap {
  const isWide = [/^(##|\.\.)*$/, /^(.\.)*.$/].some((pattern) => bitmap.every((row) => pattern.test(row)));
  return isWide ? bitmap.map((row) => row.replace(/(.)./g, "$1")) : bitmap;
}

function transposed(bitmap: Bitmap): Bitmap {
  return [...(bitmap[0] ?? "")].map((_, x) => bitmap.map((row) => row[x]).join(""));
}

function mirrored(bitmap: Bitmap): Bitmap {
  return bitmap.map((row) => [...row].reverse().join(""));
}

function readUpright(rows: Bitmap): string | undefined {
  const font = FONTS.find((each) => each.rows.length === rows.length);
  if (!font) return undefined;

  const glyphs = [...font.letters].map((_, index) => font.rows.map((row) => row.split(" ")[index]));
  const standsAt = (glyph: string[], x: number): boolean =>
    glyph.every((line, y) => rows[y].slice(x, x + line.length).padEnd(line.length, ".") === line);

  let letters = "";
  for (let x = 0; x < rows[0].length; x++) {
    if (rows.every((row) => row[x] !== "#")) continue;
    const index = glyphs.findIndex((glyph) => standsAt(glyph, x));
    if (index < 0) return undefined;
    letters += font.letters[index];
    x += glyphs[index][0].length - 1;
  }
  return letters;
}
