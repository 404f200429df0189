import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseGame } from "./parse.ts";
import { crc32, SAVED_BOARD_START } from "./saved-board.ts";
import { splitPositions } from "./split.ts";

const integer = (value) => [24, 16, 8, 0].map((shift) => (value >> shift) & 0xff);

function bytesOf({ board, robots, goal }, { faces = [0, 0, 0, 0], version = 0, width = board.width } = {}) {
  const walls = [0, 1, 2, 3].flatMap((side) => Array.from(board.walls, (mask) => (mask >> side) & 1));
  const robot = goal.color === "any" ? 255 : robots.findIndex(({ color }) => color === goal.color);
  const target = [...integer(goal.cell), robot, 0];
  const cells = robots.flatMap(({ cell }) => integer(cell));
  const head = [version, ...integer(width), ...integer(board.height), robots.length, ...cells, ...faces];
  return Uint8Array.from([...head, ...walls, ...integer(1), ...target, ...target, 0]);
}

function saved(bytes, length = bytes.length) {
  const data = Buffer.from([...integer(length), ...deflateSync(bytes)]).toString("base64");
  return `${SAVED_BOARD_START}${crc32(data).toString(16).toUpperCase()}!${data}!`;
}

const GAME = parseGame("+-+-+-+\n|R|G *|\n+ +-+ +\n|     |\n+-+-+-+");
const SAVED = saved(bytesOf(GAME));

test("the checksum is the standard CRC-32", () => expect(crc32("123456789")).toBe(0xcbf43926));

test("a custom board is read", () => expect(parseGame(SAVED)).toEqual(GAME));

test("boards are found in a post, however their lines are broken", () => {
  const broken = SAVED.replace(/.{9}/g, "$&\n");
  const positions = splitPositions(`Try these:\n${SAVED} (easy)\n# ${SAVED}\n${broken}\nGood luck`);
  expect(positions.map(({ line }) => line)).toEqual([2, 4]);
  expect(positions.map(({ text }) => parseGame(text))).toEqual([GAME, GAME]);
});

test("a board of printed tiles has their diagonals when its game ID would", () => {
  const id = "6DFC+42+3672614C+42";
  const text = saved(bytesOf(parseGame(id), { faces: [0x6, 0xd, 0xf, 0xc] }));
  for (const diagonals of [false, true]) expect(parseGame(text, { diagonals })).toEqual(parseGame(id, { diagonals }));
});

test.each([
  [SAVED.slice(0, -5), "it is cut off"],
  [`${SAVED.slice(0, -5)}AAAA!`, "its checksum does not match"],
  [`${SAVED_BOARD_START}${crc32("*").toString(16)}!*!`, "not base64"],
  [saved(bytesOf(GAME), 500), "does not inflate to the 500 bytes"],
  [saved(new Uint8Array(2 ** 24), 500), "does not inflate to the 500 bytes"],
  [saved(bytesOf(GAME).subarray(0, 40)), "ends too soon"],
  [saved(bytesOf(GAME, { version: 1 })), "version 1"],
  [saved(bytesOf(GAME, { width: -3 })), "its size is -3 by 2"],
  [saved(bytesOf({ ...GAME, goal: { cell: -1, color: "any" } })), "no goal in play"],
  [saved(bytesOf({ ...GAME, goal: { cell: 6, color: "any" } })), "off the 3 by 2 board"],
])("a damaged board is refused (%#)", (text, cause) => {
  expect(() => parseGame(text)).toThrow(
    expect.objectContaining({ code: "BAD_INPUT", message: expect.stringContaining(cause) }),
  );
});

test.each([saved(bytesOf(GAME), 2 ** 31 - 1), saved(bytesOf(GAME), -1), saved(bytesOf(GAME, { width: 1e6 }))])(
  "a board that claims a huge size is refused (%#)",
  (text) => expect(() => parseGame(text)).toThrow(expect.objectContaining({ code: "SIZE_LIMIT" })),
);
