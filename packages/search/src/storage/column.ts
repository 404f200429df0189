const PAGE_BITS = 15;
const PLACE_MASK = (1 << PAGE_BITS) - 1;

/** A list kept in pages, so that growing to millions of values copies none, and a page with no values costs nothing. */
export class Column<Value> {
  /** The first page starts empty and grows, because most searches are small. */
  readonly #first: (Value | undefined)[] = [];
  #later: ((Value | undefined)[] | undefined)[] | undefined;

  get(row: number): Value | undefined {
    if (row < this.#first.length) return this.#first[row];
    return this.#later?.[row >> PAGE_BITS]?.[row & PLACE_MASK];
  }

  set(row: number, value: Value | undefined): void {
    if (value === undefined && this.get(row) === undefined) return;
    if (row > PLACE_MASK) {
      this.#laterPage(row >> PAGE_BITS)[row & PLACE_MASK] = value;
      return;
    }
    const first = this.#first;
    while (first.length < row) first.push(undefined);
    first[row] = value;
  }

  #laterPage(number: number): (Value | undefined)[] {
    this.#later ??= [];
    this.#later[number] ??= new Array(PLACE_MASK + 1);
    return this.#later[number];
  }
}
