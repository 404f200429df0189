/** A binary heap of the nodes that are ready in a topological sort. Each entry precedes its two children. */
export class ReadyHeap {
  readonly #nodes: number[] = [];
  readonly #precedes: (a: number, b: number) => boolean;

  constructor(precedes: (a: number, b: number) => boolean) {
    this.#precedes = precedes;
  }

  push(node: number): void {
    const nodes = this.#nodes;
    let place = nodes.length;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (!this.#precedes(node, nodes[parent])) break;
      nodes[place] = nodes[parent];
      place = parent;
    }
    nodes[place] = node;
  }

  /** Removes the node that precedes all the others. */
  pop(): number | undefined {
    const nodes = this.#nodes;
    const last = nodes.pop();
    if (last === undefined || nodes.length === 0) return last;
    const first = nodes[0];
    let place = 0;
    for (let child = 1; child < nodes.length; child = 2 * place + 1) {
      if (child + 1 < nodes.length && this.#precedes(nodes[child + 1], nodes[child])) child++;
      if (!this.#precedes(nodes[child], last)) break;
      nodes[place] = nodes[child];
      place = child;
    }
    nodes[place] = last;
    return first;
  }
}
