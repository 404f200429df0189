import { grown, integers } from "../storage/typed-arrays.ts";
import { NO_NODE, type Tree } from "./engine.ts";

/** The depths of visited nodes, worked out when they are asked for, so that a search that never asks pays nothing. */
export class Depths {
  /** Holds each node's depth plus one, so that 0 means "not yet known". */
  #levels = integers(16);
  readonly #tree: Pick<Tree<unknown, unknown>, "parentOf">;

  constructor(tree: Pick<Tree<unknown, unknown>, "parentOf">) {
    this.#tree = tree;
  }

  of(end: number): number {
    const unknown: number[] = [];
    let node = end;
    for (; node !== NO_NODE && !(this.#levels[node] > 0); node = this.#tree.parentOf(node)) unknown.push(node);
    let level = node === NO_NODE ? 0 : this.#levels[node];
    for (const descendant of unknown.reverse()) {
      while (descendant >= this.#levels.length) this.#levels = grown(this.#levels);
      this.#levels[descendant] = ++level;
    }
    return level - 1;
  }
}
