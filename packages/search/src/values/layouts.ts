// A layout is the list of an object's field names, such as ["cell", "facing"]. A row holds the layout's number and the
// fields' values, so the names are stored only once. A layout starts with general functions that write and read those
// values, and replaces them with generated ones once it has been used often.

import { DECLINED, generateLayoutCode, type Shortcut, USES_BEFORE_GENERATING, type Writer } from "./generated-code.ts";
import { type Fields, isPlainObject } from "./plain.ts";

export class Layout {
  readonly names: readonly string[];
  /** The sorted names, by which `{ x, y }` and `{ y, x }` are recognised as one layout. */
  readonly signature: string;
  shortcut: Shortcut | undefined;
  #uses = 0;

  constructor(names: readonly string[]) {
    this.names = names;
    this.signature = JSON.stringify(names.toSorted());
  }

  /**
   * Writes an object's fields and returns the index after them, or `DECLINED` unless it is a plain object with exactly
   * these fields.
   */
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
    const code = generateLayoutCode(this.names);
    if (code === undefined) return;
    this.write = code.write;
    this.read = code.read;
    this.shortcut = code.shortcut;
  }
}

const MOST_SHARED = 1024;
const shared = new Map<string, Layout>();
let latest: Layout | undefined;

/**
 * Returns the layout for some names. Layouts hold no data, so all tables share them, and a new search can use code that
 * V8 has already optimised.
 */
export function layoutFor(names: readonly string[]): Layout {
  if (latest?.names.length === names.length && latest.names.every((name, at) => name === names[at])) return latest;
  const text = JSON.stringify(names);
  latest = shared.get(text) ?? new Layout(names);
  if (shared.size === MOST_SHARED) shared.clear();
  shared.set(text, latest);
  return latest;
}
