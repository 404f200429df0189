// Reading `object[name]` with a varying name costs a hash look-up, and `object.cell` a single load. So a layout that is
// used often gets functions generated for its names. They do what the general ones do, and names enter the generated
// code only as JSON strings.

import { OUTSIDE } from "../storage/box.ts";

export const MISMATCH = -1;

export type Fields = Record<string, unknown>;

interface Atoms {
  wordOfAtom(atom: string): number;
}

export interface Writer {
  readonly words: Int32Array;
  readonly symbols: Atoms;
  write(value: unknown, at: number, depth: number): number;
}

export interface Reader {
  read(): unknown;
}

export function isPlainObject(object: object): object is Fields {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}

const USES_BEFORE_GENERATING = 64;
const MOST_GENERATED_FIELDS = 64;

export class Layout {
  readonly names: readonly string[];
  /** The same for every order of the names. */
  readonly signature: string;
  #uses = 0;

  constructor(names: readonly string[]) {
    this.names = names;
    this.signature = JSON.stringify(names.toSorted());
  }

  /** Writes an object's fields and tells where they end; `MISMATCH` if it is no plain object with just these. */
  write = (object: object, writer: Writer, start: number, depth: number): number => {
    const { names } = this;
    if (!isPlainObject(object) || Object.keys(object).length !== names.length) return MISMATCH;
    for (const name of names) if (!Object.prototype.propertyIsEnumerable.call(object, name)) return MISMATCH;
    if (++this.#uses === USES_BEFORE_GENERATING) this.#generate();
    let at = start;
    for (const name of names) at = writer.write(object[name], at, depth);
    return at;
  };

  read = (reader: Reader): Fields => Object.fromEntries(this.names.map((name) => [name, reader.read()]));

  /** `Box.placeOf` for an object of small integers and strings, without writing it first. It may say `OUTSIDE` for any. */
  placeOf = (_object: object, _axes: Int32Array, _symbols: Atoms): number => OUTSIDE;

  #generate(): void {
    // The generated writer would take an inherited member, such as `constructor`, for a field.
    if (this.names.length > MOST_GENERATED_FIELDS || this.names.some((name) => name in Object.prototype)) return;
    const quoted = this.names.map((name) => JSON.stringify(name));
    try {
      this.write = new Function("object", "writer", "at", "depth", writerSource(quoted)) as Layout["write"];
      this.read = new Function("reader", readerSource(quoted)) as Layout["read"];
      this.placeOf = new Function("object", "axes", "symbols", placeSource(quoted)) as Layout["placeOf"];
    } catch (error) {
      // A content security policy or a flag of Node's may forbid generated code.
      if (!(error instanceof EvalError)) throw error;
    }
  }
}

/** Loads the fields as `value0`, `value1`, …, or returns if the object has another layout. */
function loadSource(names: readonly string[], otherwise: number): string {
  const load = (name: string, field: number): string => `
    const value${field} = object[${name}];
    if (value${field} === undefined && !(${name} in object)) return ${otherwise};`;
  return `
    ${names.map(load).join("")}
    if (object.constructor !== Object && Object.getPrototypeOf(object) !== null) return ${otherwise};
    let count = 0;
    for (const name in object) count++;
    if (count !== ${names.length}) return ${otherwise};`;
}

const isSmallIntegerSource = (value: string): string =>
  `typeof ${value} === "number" && (${value} << 1) >> 1 === ${value}`;

function writerSource(names: readonly string[]): string {
  const store = (value: string): string => `
    if (${isSmallIntegerSource(value)}) words[at++] = ${value};
    else if (typeof ${value} === "string") words[at++] = writer.symbols.wordOfAtom(${value});
    else at = writer.write(${value}, at, depth);`;
  return `
    ${loadSource(names, MISMATCH)}
    const { words } = writer;
    ${names.map((_, field) => store(`value${field}`)).join("")}
    return at;`;
}

/** The first axis is the header's, so the fields begin at the second. */
function placeSource(names: readonly string[]): string {
  const addDigit = (value: string, axis: number): string => `
    if (${isSmallIntegerSource(value)}) digit = (${value} - axes[${2 * axis}]) | 0;
    else if (typeof ${value} === "string") digit = (symbols.wordOfAtom(${value}) - axes[${2 * axis}]) | 0;
    else return ${OUTSIDE};
    if (digit < 0 || digit >= axes[${2 * axis + 1}]) return ${OUTSIDE};
    place = (Math.imul(place, axes[${2 * axis + 1}]) + digit) | 0;`;
  return `
    ${loadSource(names, OUTSIDE)}
    let place = 0, digit;
    ${names.map((_, field) => addDigit(`value${field}`, field + 1)).join("")}
    return place;`;
}

function readerSource(names: readonly string[]): string {
  return `return { ${names.map((name) => `${name}: reader.read()`).join(", ")} };`;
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
