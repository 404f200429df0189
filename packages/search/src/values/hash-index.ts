import type { Key } from "../storage/indexes.ts";
import { ValueMap } from "./value-map.ts";

/** An `Index` for any key, and for more of them than the 2^24 that a `Map` holds. */
export class HashIndex extends ValueMap<Key, number> {}
