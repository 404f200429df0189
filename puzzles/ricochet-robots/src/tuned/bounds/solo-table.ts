import type { SearchConfig } from "../board/config.ts";
import { UNREACHABLE } from "./backward-search.ts";
import { bitOf, layOutTable, planeOf, type Table, tableWords } from "./table.ts";

/** The classic bound: the finisher alone, by free moves. Its last layer is all that can reach the goal. */
export function soloTable(config: SearchConfig, distances: Int32Array): Table {
  let depth = 0;
  for (let cell = 0; cell < distances.length; cell++) {
    if (distances[cell] > depth && distances[cell] !== UNREACHABLE) depth = distances[cell];
  }
  const table = layOutTable(config, 0, depth, new Int32Array(tableWords(config, 0, depth)));
  const { bits, layerSize } = table;
  for (let cell = 0; cell < distances.length; cell++) {
    if (distances[cell] !== UNREACHABLE) bits[distances[cell] * layerSize + planeOf(cell)] |= bitOf(cell);
  }
  for (let word = layerSize; word < bits.length; word++) bits[word] |= bits[word - layerSize];
  return table;
}
