// Reading `object[name]` with a varying name costs a hash look-up, and `object.cell` a single load. So a layout that is
// used often gets a reader and a writer generated for its names. Both kinds do the same; names enter the generated code
// only as JSON strings.

export const MISMATCH = -1;

export type Fields = Record<string, unknown>;

export interface Writer {
  readonly words: Int32Array;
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

  #generate(): void {
    // The generated writer would take an inherited member, such as `constructor`, for a field.
    if (this.names.length > MOST_GENERATED_FIELDS || this.names.some((name) => name in Object.prototype)) return;
    const quoted = this.names.map((name) => JSON.stringify(name));
    try {
      this.write = new Function("object", "writer", "at", "depth", writerSource(quoted)) as Layout["write"];
      this.read = new Function("reader", readerSource(quoted)) as Layout["read"];
    } catch (error) {
      // A content security policy or a flag of Node's may forbid generated code.
      if (!(error instanceof EvalError)) throw error;
    }
  }
}

function writerSource(names: readonly string[]): string {
  const load = (name: string, field: number): string => `
    const value${field} = object[${name}];
    if (value${field} === undefined && !(${name} in object)) return ${MISMATCH};`;
  const store = (_name: string, field: number): string => `
    if (typeof value${field} === "number" && (value${field} << 1) >> 1 === value${field}) words[at++] = value${field};
    else at = writer.write(value${field}, at, depth);`;
  return `
    ${names.map(load).join("")}
    const prototype = Object.getPrototypeOf(object);
    if (prototype !== Object.prototype && prototype !== null) return ${MISMATCH};
    let count = 0;
    for (const name in object) count++;
    if (count !== ${names.length}) return ${MISMATCH};
    const { words } = writer;
    ${names.map(store).join("")}
    return at;`;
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
