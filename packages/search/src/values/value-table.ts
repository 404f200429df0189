import { OUTSIDE } from "../storage/box.ts";
import { NO_ROW, RowTable } from "../storage/row-table.ts";
import { NO_INTEGERS } from "../storage/typed-arrays.ts";
import { Decoder } from "./decoder.ts";
import { Encoder } from "./encoder.ts";
import type { Layout } from "./layouts.ts";
import { Symbols } from "./symbols.ts";
import { OBJECT } from "./words.ts";

/** Numbers values in order of arrival, by their contents. It keeps none of the caller's objects, so none can change. */
export class ValueTable<Value> {
  readonly #rows = new RowTable();
  readonly #symbols = new Symbols();
  readonly #encoder = new Encoder(this.#symbols);
  readonly #decoder = new Decoder(this.#symbols);
  /** The layout of every row in the box, if they share one with a word for each field. Those need no encoding. */
  #boxedLayout: Layout | undefined;
  #axes = NO_INTEGERS;

  get size(): number {
    return this.#rows.size;
  }

  /** Roughly the memory that the contents take. */
  get bytes(): number {
    return 4 * this.#rows.wordCount + this.#symbols.textLength;
  }

  /** A value's number, or `NO_ROW`. */
  find(value: Value): number {
    const length = this.#encode(value, false);
    return this.#rows.find(this.#encoder.words, length);
  }

  /** A value's number, which is the next unused one if the value is new. */
  add(value: Value): number {
    const layout = this.#boxedLayout;
    if (layout === undefined || typeof value !== "object" || value === null) return this.#addByWords(value);
    const place = layout.placeOf(value, this.#axes, this.#symbols);
    if (place === OUTSIDE) return this.#addByWords(value);
    const row = this.#rows.rowAt(place);
    return row === NO_ROW ? this.#addAt(place, value) : row;
  }

  #addAt(place: number, value: Value): number {
    const length = this.#encode(value, true);
    return this.#rows.addAt(place, this.#encoder.words, length);
  }

  #addByWords(value: Value): number {
    const length = this.#encode(value, true);
    const row = this.#rows.add(this.#encoder.words, length);
    this.#followBox();
    return row;
  }

  #followBox(): void {
    const axes = this.#rows.box?.axes;
    if (axes === undefined || axes === this.#axes) return;
    const [header, headerCount] = axes;
    const layout = headerCount === 1 ? this.#symbols.layouts[header - OBJECT] : undefined;
    this.#axes = axes;
    this.#boxedLayout = layout?.names.length === axes.length / 2 - 1 ? layout : undefined;
  }

  /** Gives a value the next unused number, by which it is found from now on. */
  renumber(value: Value): number {
    const length = this.#encode(value, true);
    const row = this.#rows.renumber(this.#encoder.words, length);
    this.#followBox();
    return row;
  }

  /** A new copy of the value with a number. */
  at(row: number): Value {
    return this.#decoder.decode(this.#rows.words, this.#rows.offsetOf(row)) as Value;
  }

  #encode(value: Value, isAdding: boolean): number {
    this.#symbols.isAdding = isAdding;
    return this.#encoder.encode(value);
  }
}
