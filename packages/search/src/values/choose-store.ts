import { checkCount } from "../checks.ts";
import { MAX_DENSE_SIZE } from "../limits.ts";
import type { Identity } from "../space.ts";
import { DenseIndex } from "../storage/indexes.ts";
import { KeyedStore } from "./keyed-store.ts";
import type { Store } from "./store.ts";
import { ValueTable } from "./value-table.ts";

/**
 * Makes the store that suits a description. Pass `isShortLived` for one that holds about one path and is often
 * replaced, so that it gets no index with a place for every key.
 */
export function chooseStore<State>(identity: Identity<State>, isShortLived = false): Store<State> {
  const { key, tree, size, index } = identity;
  if (key === undefined && !tree && size === undefined && index === undefined) return new ValueTable();
  if (tree) return new KeyedStore(identity, undefined);
  checkCount("size", size);
  const isDense = size !== undefined && size <= MAX_DENSE_SIZE;
  return new KeyedStore(
    identity,
    isShortLived ? undefined : (index?.() ?? (isDense ? new DenseIndex(size) : undefined)),
  );
}
