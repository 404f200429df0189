// The text in which DriftingDroids saves any board: `!DriftingDroids_game!CRC!DATA!`, with white space anywhere.
//
// CRC is the CRC-32 of the text DATA, in hexadecimal. DATA is base64 of a length and a zlib stream that inflates to
// that length. Integers are four bytes, big-endian. The inflated bytes are, in order:
//
//     version (byte), width, height, robot count (byte), each robot's cell, four tile faces (bytes)
//     a byte for each cell's upper wall, and then likewise for the right, lower and left walls
//     goal count, each goal, the goal in play, a byte of flags
//
// A goal is a cell (-1 for none), a robot (byte, 255 for any) and a shape (byte).

import { LimitError, ParseError } from "@switchback/puzzle";
import { unzlibSync } from "fflate/browser";
import { type Board, COLORS, enclose, type Game, pointOf, SIDES } from "../rules/game.ts";
import { MAX_CELLS } from "../rules/limits.ts";
import { checkSize, orUndefined, type Placement, setUp } from "./setup.ts";
import { FACE_COUNT, printedBoard } from "./tiles.ts";

export const SAVED_BOARD_START = "!DriftingDroids_game!";

/** A line may be broken within the start too. */
export const START_PATTERN = new RegExp([...SAVED_BOARD_START].join("\\s*"));

const ANY_ROBOT = 255;
const GOAL_BYTES = 6;

/** The largest board with a goal on every cell, and room for the other fields. */
const MAX_SAVED_BYTES = (SIDES.length + GOAL_BYTES) * MAX_CELLS + 1024;

/** No stream is this much longer than what it holds. The rest is not read, so one that holds too much is soon over. */
const MAX_STREAM_OVERHEAD = 1024;

export function looksLikeSavedBoard(text: string): boolean {
  return /^!DriftingDroids/i.test(text.slice(0, 1000).replace(/\s+/g, ""));
}

export function parseSavedBoard(text: string, withDiagonals: boolean): Game {
  const take = readerOf(inflate(checkedData(text)));
  const [version] = take(1);
  if (version !== 0) throw fault(`it has version ${version}, and only version 0 is known`);
  const [width, height] = [integerOf(take(4)), integerOf(take(4))];
  if (width < 1 || height < 1) throw fault(`its size is ${width} by ${height}`);
  checkSize(width, height);

  const place = (color: string, cell: number): Placement => ({ color, at: pointOf({ width }, cell), fault });
  const [robotCount] = take(1);
  if (robotCount > COLORS.length) throw fault(`it has ${robotCount} robots, and a game has at most ${COLORS.length}`);
  const robots = COLORS.slice(0, robotCount).map((color) => place(color, integerOf(take(4))));
  const faces = [...take(4)];
  const walls = new Uint8Array(width * height);
  for (const side of SIDES) {
    for (const [cell, isWalled] of take(walls.length).entries()) if (isWalled !== 0) walls[cell] |= 1 << side;
  }

  take(GOAL_BYTES * integerOf(take(4)));
  const [goalCell, goalRobot] = [integerOf(take(4)), take(1)[0]];
  if (goalCell === -1) throw fault("it has no goal in play");
  if (goalRobot !== ANY_ROBOT && goalRobot >= COLORS.length) throw fault(`its goal is for robot number ${goalRobot}`);
  const goal = place(goalRobot === ANY_ROBOT ? "any" : COLORS[goalRobot], goalCell);
  const { board, diagonalsLeftOut } = asPrinted(enclose(width, height, walls), faces, withDiagonals);
  return { ...setUp(board, robots, goal), diagonalsLeftOut };
}

/** A board whose walls are still those of its tiles has their diagonals, just as its game ID has. */
function asPrinted(board: Board, faces: number[], withDiagonals: boolean): Pick<Game, "board" | "diagonalsLeftOut"> {
  if (faces.some((face) => face >= FACE_COUNT)) return { board };
  const printed = printedBoard(faces, withDiagonals);
  return board.width === printed.board.width && String(board.walls) === String(printed.board.walls)
    ? printed
    : { board };
}

function checkedData(text: string): Uint8Array {
  const [, , checksum, data, rest] = text.replace(/\s+/g, "").split("!", 5);
  if (rest === undefined) throw fault(`it is cut off; expected ${SAVED_BOARD_START}CRC!DATA!`);
  if (!/^[\da-f]{1,8}$/i.test(checksum) || Number.parseInt(checksum, 16) !== crc32(data)) {
    throw fault("it is damaged: its checksum does not match");
  }
  const binary = orUndefined(() => atob(data));
  if (binary === undefined) throw fault("it is damaged: its data is not base64");
  return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
}

/** fflate keeps its own to itself, and Node's is not in a browser. */
export function crc32(text: string): number {
  let remainder = -1;
  for (let index = 0; index < text.length; index++) {
    remainder ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (0xedb88320 & -(remainder & 1));
  }
  return ~remainder >>> 0;
}

function inflate(data: Uint8Array): Uint8Array {
  const length = integerOf(readerOf(data)(4)) >>> 0;
  if (length > MAX_SAVED_BYTES) {
    throw new LimitError("size", `the saved board claims ${length} bytes, too many for the ${MAX_CELLS} cells allowed`);
  }
  const stream = data.subarray(4, length + MAX_STREAM_OVERHEAD);
  // What does not fit is dropped, so a spare byte shows whether there was more.
  const inflated = orUndefined(() => unzlibSync(stream, { out: new Uint8Array(length + 1) }));
  if (inflated?.length === length) return inflated;
  throw fault(`it is damaged: its data does not inflate to the ${length} bytes that it claims`);
}

/** Makes a function that takes the next so many bytes. */
function readerOf(bytes: Uint8Array): (count: number) => Uint8Array {
  let end = 0;
  return (count) => {
    if (count < 0 || end + count > bytes.length) throw fault("it is damaged: its data ends too soon");
    end += count;
    return bytes.subarray(end - count, end);
  };
}

const integerOf = (bytes: Uint8Array): number => bytes.reduce((value, byte) => (value << 8) | byte, 0);

function fault(cause: string): ParseError {
  return new ParseError(`the saved board: ${cause}`, { line: 1 });
}
