import { definePuzzle } from "@switchback/puzzle";
import { checkHike } from "./check.ts";
import { drawHike, junctionsDot } from "./draw.ts";
import { generateMap } from "./generate.ts";
import { sampleMap } from "./sample.ts";
import type { Slopes } from "./trails.ts";
import { parseTrails } from "./tuned/parse.ts";
import { byHikes } from "./variants/1-hikes.ts";
import { byCells } from "./variants/2-cells.ts";
import { byJunctions } from "./variants/3-junctions.ts";
import { byBitset } from "./variants/4-bitset.ts";
import { byPruning } from "./variants/5-pruned.ts";
import { bySweep } from "./variants/6-sweep.ts";
import { byFrontier } from "./variants/7-frontier.ts";

const ladder = {
  variants: [
    { name: "hikes", idea: "Try every hike, cell by cell.", solve: byHikes },
    { name: "cells", idea: "Do the same in a loop over flat arrays.", solve: byCells },
    { name: "junctions", idea: "Contract the corridors, and try every hike junction by junction.", solve: byJunctions },
    { name: "bitset", idea: "Number the junctions, and keep the visited ones as bits.", solve: byBitset },
    { name: "pruned", idea: "Turn back when what is still in reach cannot beat the record.", solve: byPruning },
    { name: "sweep", idea: "Sweep a line over the junctions, keeping the best way to each crossing.", solve: bySweep },
    { name: "frontier", idea: "Read and contract the map in its own bytes.", solve: byFrontier },
  ],
  check: checkHike,
  draw: drawHike,
  files: { dot: junctionsDot },
};

export default definePuzzle({
  title: "A Long Walk",
  stateless: true,
  tidy: true,
  params: { slopes: "icy" as Slopes },
  parse: (text, { params }) => parseTrails(text, params.slopes),
  part1: ladder,
  part2: { ...ladder, params: { slopes: "dry" } },
  examples: [{ part1: 42, part2: 82 }],
  generate: (random, { size }) => generateMap(random, size),
  sample: sampleMap,
});
