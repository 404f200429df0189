import { seededRandom } from "@switchback/puzzle";
import { describe, expect, test } from "vitest";
import { DOWN, hasWall, LEFT, pointOf, RIGHT, UP } from "../rules/game.ts";
import { randomGame } from "../sample.ts";
import { formatDrawing } from "./drawing.ts";
import { isGameIdArgument } from "./game-id.ts";
import { formatJson } from "./json.ts";
import { parseGame } from "./parse.ts";
import { splitPositions } from "./split.ts";

const POSITION = {
  width: 2,
  height: 2,
  walls: [2, 0, 0, 0],
  robots: { red: [0, 0], blue: [1, 1] },
  goal: { at: [1, 0], robot: "red" },
};
const JSON_LINE = JSON.stringify(POSITION);
const FACTS = "dim(1). dim(2).\nbarrier(2,1,west).\npos(red,1,1).\npos(blue,2,2).\ntarget(red,2,1).\nlength(3).";
const DRAWING = ["+---+---+", "| R | r |", "+   +   +", "|     B |", "+---+---+"].join("\n");
const DIAGONAL = { at: [0, 1], slant: "/", color: "green" };
const ID = "0765+42+2E21BD0F+93";

const json = (fields: object) => JSON.stringify({ ...POSITION, ...fields });
const refusal = (message: string, line: number) =>
  expect.objectContaining({ code: "BAD_INPUT", line, message: expect.stringContaining(message) });

describe("one game reads the same", () => {
  const game = parseGame(JSON_LINE);

  test("with its border added, and a wall listed on one side given to both", () => {
    expect([...game.board.walls]).toEqual([11, 11, 12, 6]);
  });

  test.each([
    ["drawn", DRAWING],
    ["drawn narrow", "+-+-+\n|R|r|\n+ + +\n|. B|\n+-+-+"],
    ["drawn with no-break spaces", DRAWING.replaceAll(" ", "\u00a0")],
    ["in a link to the page", `file:///games/page.html#v=1&moves=Rd&${new URLSearchParams({ position: JSON_LINE })}`],
    ["with unknown fields", json({ moves: "many" })],
    ["with colours in capitals", JSON_LINE.replaceAll("red", "RED")],
  ])("%s", (_, text) => expect(parseGame(text)).toEqual(game));

  test("as facts, with comments, ranges and repeats", () => {
    const loose = `% pos(green,1,2).\n%* length(9).\n *%\n${FACTS.replace("dim(1). dim(2)", "dim( 1..2 )")} length(3).`;
    for (const text of [FACTS, loose]) expect(parseGame(text)).toEqual({ ...game, planLength: 3 });
  });
});

test("any game reads back from its drawing and from its JSON", () => {
  for (let seed = 0; seed < 200; seed++) {
    const game = randomGame(seededRandom(seed), 8);
    const robots = game.robots.toSorted((one, other) => one.cell - other.cell);
    expect(parseGame(formatDrawing(game))).toEqual({ ...game, robots });
    expect(parseGame(formatJson(game))).toEqual(game);
  }
});

test("the fifth robot may be black, and there is no sixth", () => {
  expect(parseGame(json({ robots: { red: [0, 0], black: [1, 1] } })).robots[1].color).toBe("black");
  expect(parseGame(DRAWING.replace("B", "K")).robots[1].color).toBe("black");
  expect(() => parseGame("+-+-+-+-+-+-+-+\n|R G B Y S K r|\n+-+-+-+-+-+-+-+")).toThrow(refusal("at most 5 robots", 2));
});

describe("a game ID", () => {
  test.each([
    `Game ID: ${ID}`,
    `round 3 - ${ID} (24 moves)`,
    `${ID} # was 6857+42+062EBA47+A6`,
    `${ID} // was 6857+42+062EBA47+A6`,
    `# 6857+42+062EBA47+A6\n${ID}`,
    `% 6857+42+062EBA47+A6\n${ID}`,
  ])("is the one game in %j", (text) => {
    expect(splitPositions(text).map((position) => parseGame(position.text))).toEqual([parseGame(ID)]);
  });

  test.each([`%*\n${ID}\n*%\n${FACTS}`, `% ${ID}\n${FACTS}`, `${FACTS} % ${ID}`, `# ${ID}\n${FACTS}`])(
    "is no game in a comment among facts (%#)",
    (text) => expect(splitPositions(text).map((position) => parseGame(position.text))).toEqual([parseGame(FACTS)]),
  );

  test.each([`# ${ID}\n${DRAWING}\n# ${ID}`, `# ${ID}\n${JSON_LINE}\n# ${ID}`, json({ gameId: ID })])(
    "is no game beside another format (%#)",
    (text) => expect(splitPositions(text).map((position) => parseGame(position.text))).toEqual([parseGame(JSON_LINE)]),
  );

  test("lays out the tiles, the robots and the goal", () => {
    const { board, robots, goal } = parseGame(ID);
    const places = robots.map(({ color, cell }) => `${color} ${pointOf(board, cell)}`);
    expect(places).toEqual(["red 14,2", "green 1,2", "blue 13,11", "yellow 15,0"]);
    expect([goal.color, pointOf(board, goal.cell)]).toEqual(["blue", [3, 9]]);
    expect([UP, RIGHT, DOWN, LEFT].filter((side) => hasWall(board, goal.cell, side))).toEqual([RIGHT, DOWN]);
  });

  test("may be in small letters, with a remark after it", () => {
    expect(parseGame(`${ID.toLowerCase()}  24 moves`)).toEqual(parseGame(ID));
  });

  test("is known as an argument even when mistyped, but a file's name is not", () => {
    const mistyped = ["O765+42+2E21BD0F+93", "0765+42", "0765-42-2E21BD0F-93", "0765422E21BD0F93"];
    expect([ID, ...mistyped].filter((text) => !isGameIdArgument(text))).toEqual([]);
    expect(["hard", "a+b.txt", `games/${ID}`].filter(isGameIdArgument)).toEqual([]);
  });
});

test.each([
  [json({ robots: { red: [0, 0], blue: [0, 0] } }), "robots.blue: the red and blue robots are on the same cell", 1],
  [json({ robots: { red: [2, 0] } }), "robots.red: the cell is off the 2 by 2 board", 1],
  [json({ robots: { red: [0.5, 0] } }), "robots.red: expected a cell", 1],
  [json({ robots: { pink: [0, 0] } }), 'robots.pink: "pink" is not one of the robots', 1],
  [json({ goal: { at: [0, -1], robot: "red" } }), "goal.at: the cell is off", 1],
  [json({ goal: { at: [0, 1], robot: "green" } }), "goal.robot: the goal is for the green robot, but there is none", 1],
  [json({ walls: [0, 0, 0] }), "walls: expected a list of 4 numbers", 1],
  [json({ walls: [0, 0, 16, 0] }), "walls: entry 2", 1],
  [json({ noRebounds: 1 }), "noRebounds: expected true or false", 1],
  [json({ diagonals: {} }), "diagonals: expected a list", 1],
  [json({ diagonals: [{ ...DIAGONAL, slant: "|" }] }), "diagonals: entry 0: expected a slant", 1],
  [json({ diagonals: [{ ...DIAGONAL, color: "pink" }] }), '"pink" is not one of the robots', 1],
  [json({ diagonals: [{ ...DIAGONAL, at: [0, 2] }] }), "entry 0: the cell is off", 1],
  [json({ diagonals: [DIAGONAL, DIAGONAL] }), "entry 1: its cell has a diagonal already", 1],
  [json({ diagonals: [{ ...DIAGONAL, at: [0, 0] }] }), "robots.red: the red robot is on a diagonal", 1],
  [DRAWING.replace("|     B", "| /   B"), "a diagonal needs the letter of its colour", 4],
  [`${DRAWING}\nno turning`, 'not "no turning"', 6],
  [json({ mustRicochet: "yes" }), "mustRicochet", 1],
  [JSON.stringify({ ...POSITION, height: 0 }, null, 2), "height: expected", 3],
  [JSON_LINE.slice(0, 30), "cut off", 1],
  ['{\n"width": 2,\n"height": two,\n"walls": [0, 0, 0, 0]}', "not valid", 3],
  ["07G5+42+2E21BD0F+93", "tiles", 1],
  ["0765+62+2E21BD0F+93", "robot count", 1],
  ["0765+44+2E21BD0F+93", "goal robot", 1],
  ["0765+41+2E21BD0F+93", "goal robot: the goal cell 93 is for blue", 1],
  ["0765+42+2E21BD0+93", "robot cells: expected 8", 1],
  ["0765+42+2E2EBD0F+93", "robot cells: the red and green robots are on the same cell", 1],
  ["0765+42+7721BD0F+93", "robot cells: the red robot is in the closed centre", 1],
  ["0765+42+2E21BD0F+94", "goal cell: these tiles have no goal at 94", 1],
  ["0765+42+2E21BD0F", "cut off", 1],
  [FACTS.replace("blue,2,2", "blue,1,1"), "same cell", 4],
  [FACTS.replace("target(red,2", "target(red,3"), "off the 2 by 2 board", 5],
  [FACTS.replace("west", "left"), "the side is not one of", 2],
  [FACTS.replace("dim(1).", ""), "dim(1) is missing", 1],
  [`${FACTS}\ntarget(blue,1,1).`, "more than one target", 7],
  [FACTS.slice(0, -3), "cut off", 6],
  [DRAWING.replace("B", "R"), "two red robots", 4],
  [DRAWING.replace("B", "?"), "no robot", 4],
  [DRAWING.replace("r", " "), "no goal", 5],
  [DRAWING.replace("| R |", "| R|"), "ragged", 2],
  [DRAWING.slice(0, -4), "cut off", 5],
  [DRAWING.slice(0, 29), "cut off", 3],
  [`#v=2&position=${ID}`, "format version 2", 1],
  ["#v=1&tiles=0765&posi", "cut off before its position", 1],
  ["#v=1&position=0765%2B42", "the link cannot be read: the game ID's robot cells", 1],
  ["robots", "expected a drawn board, a game ID, JSON", 1],
])("%j is refused: %s", (text, message, line) => {
  expect(() => parseGame(text)).toThrow(refusal(message, line));
});

test.each([json({ width: 1e9, height: 1e9 }), "dim(1..1000000000).", `+${"-+".repeat(5000)}\n|\n+`])(
  "a board past the size limit is refused before it is built (%#)",
  (text) => expect(() => parseGame(text)).toThrow(expect.objectContaining({ code: "SIZE_LIMIT" })),
);

test.each([" ", "\n", "0", "%*", "a(", "[", '"', "! ", "0765+42+"])(
  "a million characters of %j are refused",
  (piece) => {
    for (const head of ["", "{", "dim(", "+-", "!DriftingDroids_game!"]) {
      const [{ text }] = splitPositions(`${head}${piece.repeat(1e6 / piece.length)}?`);
      expect(() => parseGame(text)).toThrow(expect.objectContaining({ code: expect.stringMatching(/BAD_INPUT|SIZE/) }));
    }
  },
);

describe("a file of positions", () => {
  const positions = [
    { id: 'a "}" b', ...POSITION },
    { id: 7, ...POSITION },
  ];
  const pretty = positions.map((position) => JSON.stringify(position, null, 2));

  test.each([
    ["JSON Lines", positions.map((position) => JSON.stringify(position)).join("\n\n")],
    ["an array", JSON.stringify(positions)],
    ["a pretty-printed array", JSON.stringify(positions, null, 2)],
    ["pretty-printed objects", pretty.join("\n")],
  ])("may be %s", (_, text) => {
    const parts = splitPositions(text);
    expect(parts.map(({ id }) => id)).toEqual(['a "}" b', 7]);
    for (const part of parts) {
      expect(parseGame(part.text)).toEqual(parseGame(JSON_LINE));
      expect(text.split("\n")[part.line - 1]).toContain(part.text.split("\n")[0]);
    }
  });

  test("may be game IDs, with comments", () => {
    const parts = splitPositions(`# hard ones\n${ID}\n\n${ID}, ${ID}`);
    expect(parts.map(({ line }) => line)).toEqual([2, 4, 4]);
    for (const { text } of parts) expect(parseGame(text)).toEqual(parseGame(ID));
  });

  test("may be links, which are no comments, beside game IDs", () => {
    const link = `#v=1&noRebounds=1&${new URLSearchParams({ position: ID })}`;
    const games = splitPositions(`# ours\n${link}\n${ID}`).map(({ text }) => parseGame(text));
    expect(games).toEqual([{ ...parseGame(ID), noRebounds: true }, parseGame(ID)]);
  });

  test("loses only the damaged line", () => {
    const texts = [JSON_LINE.slice(0, 20), JSON_LINE, "oops", JSON_LINE];
    expect(splitPositions(texts.join("\n")).map(({ text }) => text)).toEqual(texts);
  });

  test("is known to be cut off between two values of an array", () => {
    const [, rest] = splitPositions(`[${JSON_LINE},`);
    expect(() => parseGame(rest.text)).toThrow("cut off");
  });

  test.each([FACTS, DRAWING])("is one position in the other forms (%#)", (text) => {
    expect(splitPositions(text)).toEqual([{ text, line: 1 }]);
  });
});
