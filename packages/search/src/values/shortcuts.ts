import { SHORT_ROW } from "../storage/row-table.ts";
import { generateArrayShortcut, type Shortcut, USES_BEFORE_GENERATING } from "./generated-code.ts";
import type { Layout } from "./layouts.ts";
import { ARRAY, OBJECT } from "./words.ts";

const arrayUses = new Array<number>(SHORT_ROW).fill(0);
const arrayShortcuts = new Array<Shortcut | undefined>(SHORT_ROW).fill(undefined);

/**
 * Returns the generated look-up (see generated-code.ts) for values shaped like the one that was just encoded with this
 * header and length. Returns `undefined` if that shape is not flat, or has not been used often yet.
 */
export function shortcutFor(header: number, length: number, layouts: readonly Layout[]): Shortcut | undefined {
  const parts = length - 1;
  if (length > SHORT_ROW) return undefined;
  if (header === ARRAY + parts) {
    if (++arrayUses[parts] === USES_BEFORE_GENERATING) {
      arrayShortcuts[parts] = generateArrayShortcut(parts);
    }
    return arrayShortcuts[parts];
  }
  const layout = header >= OBJECT && header < OBJECT + layouts.length ? layouts[header - OBJECT] : undefined;
  return layout?.names.length === parts ? layout.shortcut : undefined;
}
