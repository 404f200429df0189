// Digests of everything that a function, here called the task, can read or change: its data, the variables that it names, and all
// that those lead to, through fields, private fields, prototypes and the variables of other functions.
//
// Two threads with equal digests hold equal values that are shared in the same way, so a task cannot tell them apart.
// A value whose state is hidden from us, such as a running generator or an open hash, makes the walk throw.
import { createHash, type Hash } from "node:crypto";
import { types } from "node:util";
import type { Loop } from "@switchback/puzzle/channel";
import { Internals } from "./internals.ts";

/** A digest for each thing that the task reaches by name. The names are for messages: "its data", "`count`". */
export type Digests = Map<string, string>;

/** `run` is any function of the compiled module. */
type Reacher = Pick<Loop, "task"> & { run: object } & Partial<Pick<Loop, "privateContentsOf">>;

/** A task reaches these through any literal, without naming them. */
const BASIC_CLASSES = [Object, Array, Function, String, Number, Boolean, BigInt, Symbol, RegExp];
/** The built-in classes whose whole state `#visitContents` can read. */
const TRANSPARENT = /^(Object|Array|Map|Set|Date|RegExp|\w*Error|ArrayBuffer|DataView|Buffer|\w+\d+(Clamped)?Array)$/;
/** Text is hashed in pieces of about this length, since each call of the hash is costly. */
const PIECE_LENGTH = 50_000;

let internals: Internals | undefined;

export function firstDifference(one: Digests, other: Digests): string | undefined {
  return [...one.keys(), ...other.keys()].find((name) => one.get(name) !== other.get(name));
}

export class Reach {
  readonly digests: Digests = new Map();
  readonly #loop: Reacher;
  readonly #internals: Internals;
  /** Each object and symbol is numbered when it is first met, so that the digest shows which of them are one. */
  #numbers = new Map<object | symbol, number>();
  /** A prototype is an ordinary object, even where it inherits from a class such as `Generator`. */
  readonly #prototypes = new Set<unknown>();
  #variables: [name: string, value: unknown][] = [];
  #waiting: object[] = [];
  #name = "";
  #hash: Hash = createHash("sha1");
  #text = "";

  constructor(module: string, loop: Reacher, data: unknown) {
    internals ??= new Internals(module, loop.run);
    this.#internals = internals;
    this.#loop = loop;
    this.#variables.push(["a built-in prototype", BASIC_CLASSES], ["its task", loop.task], ["its data", data]);
    // Functions add the variables that they name to this list while it is being read.
    for (const [name, value] of this.#variables)
      this.digests.set(name, this.#digest(name, value, this.digests.get(name)));
  }

  /** The digest of a further value, which also shows what it shares with the task's reach. */
  digestOf(value: unknown): string {
    const known = this.#numbers.size;
    const digest = this.#digest("a result", value);
    for (const key of [...this.#numbers.keys()].slice(known)) this.#numbers.delete(key);
    return digest;
  }

  /** Several variables may have one name, so a digest continues the earlier one of its name. */
  #digest(name: string, value: unknown, earlier = ""): string {
    [this.#name, this.#hash, this.#text, this.#waiting] = [name, createHash("sha1"), earlier, []];
    this.#add(value);
    for (const object of this.#waiting) this.#visit(object);
    return this.#hash.update(this.#text, "utf16le").digest("base64");
  }

  #write(text: string): void {
    this.#text += `${text};`;
    if (this.#text.length < PIECE_LENGTH) return;
    this.#hash.update(this.#text, "utf16le");
    this.#text = "";
  }

  #add(value: unknown): void {
    if (typeof value === "string") this.#write(`"${value.length}"${value}`);
    else if (typeof value === "symbol") this.#write(`${this.#numberOf(value)}${String(value)}`);
    else if (typeof value === "function" || (typeof value === "object" && value !== null)) {
      if (!this.#numbers.has(value)) this.#waiting.push(value);
      this.#write(`#${this.#numberOf(value)}`);
    } else this.#write(Object.is(value, -0) ? "-0" : `${typeof value} ${value}`);
  }

  #addPrototype(prototype: unknown): void {
    this.#prototypes.add(prototype);
    this.#add(prototype);
  }

  #numberOf(key: object | symbol): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.#numbers.size);
    return this.#numbers.get(key) as number;
  }

  #visit(object: object): void {
    if (types.isProxy(object)) this.#refuse("a Proxy");
    const nodeName = this.#internals.nameInNode(object);
    if (nodeName !== undefined) {
      this.#write(nodeName);
      return;
    }
    this.#addPrototype(Object.getPrototypeOf(object));
    if (typeof object === "function") this.#addPrototype(Object.getOwnPropertyDescriptor(object, "prototype")?.value);
    this.#write(String(Object.isExtensible(object)));
    if (typeof object === "function") this.#visitFunction(object);
    else this.#visitContents(object);
    const keys = types.isTypedArray(object) ? this.#internals.namedKeysOf(object) : Reflect.ownKeys(object);
    for (const key of keys) {
      const { value, get, set, enumerable, writable } = Object.getOwnPropertyDescriptor(object, key) ?? {};
      this.#add(key);
      this.#write(`${enumerable} ${writable}`);
      for (const part of writable === undefined ? [get, set] : [value]) this.#add(part);
    }
  }

  #visitFunction(callable: object): void {
    const { source, variables, privateValues, obstacle } = this.#internals.readFunction(callable);
    if (obstacle) this.#refuse(obstacle);
    this.#add(source);
    for (const value of privateValues) this.#add(value);
    for (const [name, value] of variables) this.#variables.push([`\`${name}\``, value]);
  }

  /** What an object holds besides its fields. */
  #visitContents(object: object): void {
    const { builtIn, isOwnClass } = this.#internals.classOf(object);
    if (!TRANSPARENT.test(builtIn) && !this.#prototypes.has(object)) this.#refuse(`a ${builtIn}`);
    if (types.isMap(object) || types.isSet(object)) {
      const { forEach } = types.isMap(object) ? Map.prototype : Set.prototype;
      Reflect.apply(forEach, object, [(value: unknown, key: unknown) => [this.#add(key), this.#add(value)]]);
    } else if (types.isDate(object)) this.#add(object.getTime());
    else if (types.isRegExp(object)) this.#add(String(object));
    else if (types.isArrayBuffer(object)) this.#addBytes(new Uint8Array(object));
    else if (ArrayBuffer.isView(object)) this.#visitView(object);
    if (!isOwnClass || this.#prototypes.has(object)) return;
    for (const value of this.#loop.privateContentsOf?.(object) ?? this.#internals.privateValuesOf(object))
      this.#add(value);
  }

  #visitView({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    // A small Buffer, like a small grid's codes, is a window on a pool that all of Node shares. Only the window counts.
    const isInPool = types.isArrayBuffer(buffer) && buffer.byteLength === Buffer.poolSize;
    if (isInPool) this.#addBytes(new Uint8Array(buffer, byteOffset, byteLength));
    else for (const part of [buffer, byteOffset, byteLength]) this.#add(part);
  }

  #addBytes(bytes: Uint8Array): void {
    this.#write(createHash("sha1").update(bytes).digest("base64"));
  }

  #refuse(what: string): never {
    throw new Error(`${this.#name} leads to ${what}, whose state cannot be compared between threads`);
  }
}
