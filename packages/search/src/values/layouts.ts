// Reading `object[name]` with a varying name costs a hash look-up, and `object.cell` a single load. So a layout that is
// used often gets functions generated for its names. They do what the general ones do, and names enter the generated
// code only as JSON strings.
//
// Most values are flat: a short array or a small object whose parts take one word each. For those the whole look-up is
// generated, as a shortcut: the work of the encoder and of `RowTable.lookUp`, with the loops unrolled. An array's
// shortcut reads only the items, and declines a hole. `ValueTable` looks for fields beside them.

import { OUTSIDE, withDigit } from "../storage/box.ts";
import { FIND, type Mode, mix, type RowTable, SHORT_ROW } from "../storage/row-table.ts";
import { ARRAY, ATOM, OBJECT } from "./words.ts";

/** What generated code returns for a value of another shape. */
export const DECLINED = -2;

interface Atoms {
  wordOfAtom(atom: unknown, mode: Mode): number;
}

export interface Writer {
  readonly rows: RowTable;
  write(value: unknown, at: number, depth: number): number;
}

export type Shortcut = (value: object, header: number, rows: RowTable, symbols: Atoms, mode: Mode) => number;

type Fields = Record<string, unknown>;

export function isPlainObject(object: object): object is Fields {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}

export const isPlainArray = (items: unknown): boolean => Array.isArray(items) && items.constructor === Array;

const USES_BEFORE_GENERATING = 64;
const MOST_GENERATED_FIELDS = 64;

export class Layout {
  readonly names: readonly string[];
  /** The same for every order of the names. */
  readonly signature: string;
  shortcut: Shortcut | undefined;
  #uses = 0;

  constructor(names: readonly string[]) {
    this.names = names;
    this.signature = JSON.stringify(names.toSorted());
  }

  /** Writes an object's fields and tells where they end; `DECLINED` if it is no plain object with just these. */
  write = (object: object, writer: Writer, start: number, depth: number): number => {
    const { names } = this;
    if (!isPlainObject(object) || Object.keys(object).length !== names.length) return DECLINED;
    for (const name of names) if (!Object.prototype.propertyIsEnumerable.call(object, name)) return DECLINED;
    if (++this.#uses === USES_BEFORE_GENERATING) this.#generate();
    let at = start;
    for (const name of names) at = writer.write(object[name], at, depth);
    return at;
  };

  read = (reader: { read(): unknown }): Fields => Object.fromEntries(this.names.map((name) => [name, reader.read()]));

  #generate(): void {
    // In the generated reader's literal, `__proto__` would set the prototype.
    if (this.names.length > MOST_GENERATED_FIELDS || this.names.includes("__proto__")) return;
    const names = this.names.map((name) => JSON.stringify(name));
    const write = generated<Layout["write"]>(writerSource(names));
    if (write === undefined) return;
    this.write = write;
    this.read = generated(
      `return (reader) => ({ ${names.map((name) => `${name}: reader.read()`)} })`,
    ) as Layout["read"];
    this.shortcut = generated(shortcutSource(names.length, fieldsSource(names)));
  }
}

const arrayUses = new Array<number>(SHORT_ROW).fill(0);
const arrayShortcuts = new Array<Shortcut | undefined>(SHORT_ROW).fill(undefined);

/** The shortcut for values like one that was encoded with this header and length, if that is flat and common. */
export function shortcutFor(header: number, length: number, layouts: readonly Layout[]): Shortcut | undefined {
  const parts = length - 1;
  if (length > SHORT_ROW) return undefined;
  if (header === ARRAY + parts) {
    if (++arrayUses[parts] === USES_BEFORE_GENERATING) {
      arrayShortcuts[parts] = generated(shortcutSource(parts, itemsSource(parts)));
    }
    return arrayShortcuts[parts];
  }
  const layout = header >= OBJECT && header < OBJECT + layouts.length ? layouts[header - OBJECT] : undefined;
  return layout?.names.length === parts ? layout.shortcut : undefined;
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

/** In two functions, so that the part which finds a value in the box is small enough to be inlined. */
function shortcutSource(parts: number, load: string): string {
  const words = forEachPart(parts, (part) => `, word${part}`);
  const encode = (part: number): string => `
    let word${part};
    if (${isSmallSource(part)}) word${part} = part${part} | 0;
    else if (typeof part${part} === "string") word${part} = symbols.wordOfAtom(part${part}, mode);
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
    return (value, header, rows, symbols, mode) => {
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

const MOST_SHARED = 1024;
const shared = new Map<string, Layout>();
let latest: Layout | undefined;

/** Tables share their layouts, which hold no data, so that many small searches use code that is already optimised. */
export function layoutFor(names: readonly string[]): Layout {
  if (latest?.names.length === names.length && latest.names.every((name, at) => name === names[at])) return latest;
  const text = JSON.stringify(names);
  latest = shared.get(text) ?? new Layout(names);
  if (shared.size === MOST_SHARED) shared.clear();
  shared.set(text, latest);
  return latest;
}
