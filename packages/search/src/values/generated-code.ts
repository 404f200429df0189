// Generates JavaScript for the shapes of value that are used often. Reading `object[name]` with a varying name costs a
// hash look-up, while `object.cell` costs a single load. So a common layout gets a writer and a reader with its names
// spelled out. They do what the general ones in layouts.ts do. Names enter the code only as JSON strings, so no name
// can be run as code.
//
// Most values are flat: a short array or a small object whose parts take one word each. For those, the whole look-up is
// generated as one function, called a shortcut. It does the work of the encoder and of `RowTable.lookUp`, with the
// loops unrolled. An array's shortcut reads only the items, and declines a hole; `ValueTable` looks for added fields.

import { OUTSIDE, withDigit } from "../storage/box.ts";
import { FIND, type LookUpMode, mix, type RowTable } from "../storage/row-table.ts";
import { type Fields, isPlainArray } from "./plain.ts";
import { ATOM } from "./words.ts";

/** What generated code returns for a value of another shape. */
export const DECLINED = -2;

interface Atoms {
  wordOfAtom(atom: unknown, mode: LookUpMode): number;
}

export interface Writer {
  readonly rows: RowTable;
  write(value: unknown, at: number, depth: number): number;
}

export type Shortcut = (value: object, header: number, rows: RowTable, vocabulary: Atoms, mode: LookUpMode) => number;

interface LayoutCode {
  write: (object: object, writer: Writer, start: number, depth: number) => number;
  read: (reader: { read(): unknown }) => Fields;
  shortcut: Shortcut | undefined;
}

export const USES_BEFORE_GENERATING = 64;
const MOST_GENERATED_FIELDS = 64;

/** Generates the functions for objects with these fields, or returns `undefined` if the general ones must stay. */
export function generateLayoutCode(fieldNames: readonly string[]): LayoutCode | undefined {
  // In the generated reader's object literal, `__proto__` would set the prototype.
  if (fieldNames.length > MOST_GENERATED_FIELDS || fieldNames.includes("__proto__")) return undefined;
  const names = fieldNames.map((name) => JSON.stringify(name));
  const write = generated<LayoutCode["write"]>(writerSource(names));
  if (write === undefined) return undefined;
  const readerSource = `return (reader) => ({ ${names.map((name) => `${name}: reader.read()`)} })`;
  const read = generated(readerSource) as LayoutCode["read"];
  return { write, read, shortcut: generated(shortcutSource(names.length, fieldsSource(names))) };
}

export function generateArrayShortcut(length: number): Shortcut | undefined {
  return generated(shortcutSource(length, itemsSource(length)));
}

function generated<Code>(source: string): Code | undefined {
  try {
    return new Function("mix", "withDigit", "isPlainArray", source)(mix, withDigit, isPlainArray);
  } catch (error) {
    // A content security policy or a flag of Node's may forbid generated code.
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}

const forEachPart = (count: number, source: (part: number) => string): string =>
  Array.from({ length: count }, (_, part) => source(part)).join("");

/** Loads the fields as `part0`, `part1`, …, or returns if the value has another layout. */
const fieldsSource = (names: readonly string[]): string => `
  ${forEachPart(names.length, (part) => `const part${part} = value[${names[part]}];`)}
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return ${DECLINED};
  let count = 0;
  for (const name in value) {
    if (!Object.prototype.hasOwnProperty.call(value, name)) continue;
    if (${forEachPart(names.length, (part) => `name !== ${names[part]} && `)}true) return ${DECLINED};
    count++;
  }
  if (count !== ${names.length}) return ${DECLINED};`;

const itemsSource = (length: number): string => `
  if (value.length !== ${length} || !isPlainArray(value)) return ${DECLINED};
  ${forEachPart(length, (part) => `const part${part} = value[${part}];`)}`;

const isSmallSource = (part: number): string =>
  `typeof part${part} === "number" && (part${part} << 1) >> 1 === part${part}`;

function writerSource(names: readonly string[]): string {
  const write = (part: number): string => `
    if (${isSmallSource(part)}) words[at++] = part${part};
    else at = writer.write(part${part}, at, depth);`;
  return `return (value, writer, at, depth) => {
    ${fieldsSource(names)}
    const { words } = writer.rows;
    ${forEachPart(names.length, write)}
    return at;
  }`;
}

/** A shortcut is two functions, so that the one that finds a value in the box is small enough for V8 to inline. */
function shortcutSource(parts: number, load: string): string {
  const words = forEachPart(parts, (part) => `, word${part}`);
  const encode = (part: number): string => `
    let word${part};
    if (${isSmallSource(part)}) word${part} = part${part} | 0;
    else if (typeof part${part} === "string") word${part} = vocabulary.wordOfAtom(part${part}, mode);
    else if (typeof part${part} === "boolean") word${part} = part${part} ? ${ATOM + 1} : ${ATOM};
    else return ${DECLINED};`;
  return `{
    const lookUp = (rows, mode, place, header${words}) => {
      const { words, end } = rows;
      words[end] = header;
      ${forEachPart(parts, (part) => `words[end + ${part + 1}] = word${part};`)}
      if (place !== ${OUTSIDE}) return rows.lookUpAt(place, ${parts + 1}, mode);
      let hash = mix(0, header);
      ${forEachPart(parts, (part) => `hash = mix(hash, word${part});`)}
      return rows.lookUpByHash(hash, ${parts + 1}, mode);
    };
    return (value, header, rows, vocabulary, mode) => {
      ${load}
      ${forEachPart(parts, encode)}
      const { width, axes, entries } = rows.box;
      let place = ${OUTSIDE};
      if (width === ${parts + 1}) {
        place = withDigit(0, axes, 0, header);
        ${forEachPart(parts, (part) => `place = withDigit(place, axes, ${part + 1}, word${part});`)}
        if (place !== ${OUTSIDE} && (entries[place] !== 0 || mode === ${FIND})) return entries[place] - 1;
      }
      return lookUp(rows, mode, place, header${words});
    };
  }`;
}
