import { RowTable } from "../storage/row-table.ts";
import { Decoder } from "./decoder.ts";
import { Encoder } from "./encoder.ts";
import { Symbols } from "./symbols.ts";

/** Numbers values in order of arrival, by their contents. It keeps none of the caller's objects, so none can change. */
export class ValueTable<Value> {
  readonly #rows = new RowTable();
  readonly #symbols = new Symbols();
  readonly #encoder = new Encoder(this.#symbols);
  readonly #decoder = new Decoder(this.#symbols);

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
    const length = this.#encode(value, true);
    return this.#rows.add(this.#encoder.words, length);
  }

  /** Gives a value the next unused number, by which it is found from now on. */
  renumber(value: Value): number {
    const length = this.#encode(value, true);
    return this.#rows.renumber(this.#encoder.words, length);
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
