import type { Levels } from "./backwards.ts";
import type { Course } from "./course.ts";
import { bitOf, layOutTable, planeOf, type Table, tableWords } from "./table.ts";

/** The classic bound: the finisher alone, free to stop anywhere. Its last layer is all that can reach the goal. */
export function soloTable(course: Course, levels: Levels): Table {
  const depth = levels.length - 1;
  const table = layOutTable(course, 0, depth, new Int32Array(tableWords(course, 0, depth)));
  const { bits, layerSize } = table;
  for (let moves = 0; moves <= depth; moves++) {
    const layer = moves * layerSize;
    if (moves > 0) bits.copyWithin(layer, layer - layerSize, layer);
    for (const cell of levels[moves]) bits[layer + planeOf(cell)] |= bitOf(cell);
  }
  return table;
}
