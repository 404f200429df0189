const PAGE_BITS = 15;
const PLACE_MASK = (1 << PAGE_BITS) - 1;

/** A list kept in pages, so that growing to millions of values copies none, and a page with no values costs nothing. */
export class Column<Value> {
  /** The first page starts empty and grows, because most searches are small. */
  private readonly pages: (Value[] | undefined)[] = [[]];

  get(row: number): Value | undefined {
    return this.pages[row >> PAGE_BITS]?.[row & PLACE_MASK];
  }

  set(row: number, value: Value): void {
    const page = this.pages[row >> PAGE_BITS] ?? this.addPage(row >> PAGE_BITS);
    page[row & PLACE_MASK] = value;
  }

  private addPage(number: number): Value[] {
    const page = new Array<Value>(PLACE_MASK + 1);
    this.pages[number] = page;
    return page;
  }
}
