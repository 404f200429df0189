// Branch and bound. Most partial hikes have cut off the end, or too much of the map to set a record. So at each
// junction, flood the part that is still in reach. The hike enters each junction there at most once, at best by the
// longest corridor that leads to it. If even all of those would not beat the record, nothing is lost by turning back.

import type { Context, Outcome } from "@switchback/puzzle";
import type { Hike, Trails } from "../trails.ts";
import { byBitset, type MakeBound } from "./4-bitset.ts";

export const byPruning = (trails: Trails, context: Context): Outcome<Hike> => byBitset(trails, context, upperBound);

/** It never underestimates the rest of a hike, and is `-Infinity` if the end is out of reach. */
const upperBound: MakeBound = ({ firstArc, targets, weights }, visited, end) => {
  const flooded = new Int32Array(firstArc.length);
  const longestInto = new Float64Array(firstArc.length);
  return (from) => {
    let count = 0;
    flooded[count++] = from;
    for (let index = 0; index < count; index++) {
      const junction = flooded[index];
      if (junction === end) continue;
      for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
        const next = targets[arc];
        if (visited.has(next)) continue;
        if (longestInto[next] === 0) flooded[count++] = next;
        longestInto[next] = Math.max(longestInto[next], weights[arc]);
      }
    }
    let total = longestInto[end] === 0 ? -Infinity : 0;
    for (let index = 1; index < count; index++) {
      total += longestInto[flooded[index]];
      longestInto[flooded[index]] = 0;
    }
    return total;
  };
};
