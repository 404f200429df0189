import fc from "fast-check";
import { expect, test } from "vitest";
import { grids } from "./grids.fixture.ts";
import { parseGrid } from "./index.ts";

const terrains = fc.record({
  walls: fc.constant("#"),
  diagonal: fc.boolean(),
  wrap: fc.boolean(),
  canStep: fc.constantFrom(undefined, (from, to) => (from + 2 * to) % 5 !== 0),
});

function forAllMazes(check) {
  fc.assert(
    fc.property(grids("...#P"), terrains, (grid, terrain) => void check(grid, terrain)),
    { seed: 4, numRuns: 200 },
  );
}

function stepsFrom(grid, cell, { diagonal, wrap, canStep = () => true }) {
  const isNear = (a, b, length) => Math.abs(a - b) === 1 || (wrap && Math.abs(a - b) === length - 1);
  return grid.cells().filter((next) => {
    const [[x1, y1], [x2, y2]] = [grid.point(cell), grid.point(next)];
    const [across, down] = [isNear(x1, x2, grid.width), isNear(y1, y2, grid.height)];
    const isNeighbor = (across && y1 === y2) || (down && x1 === x2) || (diagonal && across && down);
    return isNeighbor && grid.at(next) !== "#" && canStep(cell, next);
  });
}

/** Bellman-Ford, which leaves a cell of `stops` only if it starts there. */
function relaxed(grid, starts, terrain, stops = []) {
  const steps = grid.cells().map((cell) => (stops.includes(cell) ? [] : stepsFrom(grid, cell, terrain)));
  const distances = grid.cells().map((cell) => (starts.includes(cell) ? 0 : Infinity));
  for (const _ of steps) {
    for (const [cell, nexts] of steps.entries()) {
      for (const next of nexts) distances[next] = Math.min(distances[next], distances[cell] + 1);
    }
  }
  return distances;
}

const described = (links) => links.map(({ from, to, steps }) => `${from} ${to} ${steps}`).sort();

test("distances are those of Bellman-Ford", () => {
  forAllMazes((grid, terrain) => {
    const starts = grid.findAll("P");
    expect([...grid.distances(new Set(starts), terrain)]).toEqual(relaxed(grid, starts, terrain));
  });
});

test("links are the shortest walks that pass no other point", () => {
  forAllMazes((grid, terrain) => {
    const points = grid.findAll("P").slice(0, 4);
    const expected = points.flatMap((from) => {
      const others = points.filter((point) => point !== from);
      const distances = relaxed(grid, [from], terrain, others);
      return others.map((to) => ({ from, to, steps: distances[to] })).filter(({ steps }) => steps < Infinity);
    });
    expect(described(grid.links(new Set(points), terrain))).toEqual(described(expected));
  });
});

test("each region is all that its first cell reaches over one character, and together they cover the floor", () => {
  forAllMazes((grid, { walls, diagonal, wrap }) => {
    const regions = grid.regions({ walls, diagonal, wrap });
    expect(regions.flat().sort((a, b) => a - b)).toEqual(grid.findAll(".P"));
    for (const region of regions) {
      const distances = grid.distances(region[0], { diagonal, wrap, canStep: (a, b) => grid.at(a) === grid.at(b) });
      expect(region.toSorted((a, b) => a - b)).toEqual(grid.cells().filter((cell) => distances[cell] < Infinity));
    }
  });
});

test("corridors keep every simple path between two points", () => {
  function pathsBetween(from, to, walksFrom, path = [from]) {
    if (from === to) return [path.join()];
    return walksFrom(from)
      .filter((cells) => !path.includes(cells.at(-1)))
      .flatMap((cells) => pathsBetween(cells.at(-1), to, walksFrom, [...path, ...cells.slice(1)]));
  }
  forAllMazes((grid, { walls, canStep }) => {
    const points = grid.findAll("P").slice(0, 2);
    if (points.length < 2 || grid.findAll(".P").length > 20) return;
    const corridors = grid.corridors(new Set(points), { walls, canStep });
    const steps = grid.cells().map((cell) => stepsFrom(grid, cell, { canStep }).map((next) => [cell, next]));
    const byCorridor = (cell) => corridors.filter(({ from }) => from === cell).map(({ cells }) => cells);
    expect(pathsBetween(...points, byCorridor).sort()).toEqual(pathsBetween(...points, (cell) => steps[cell]).sort());
  });
});

test("a corridor runs round bends to the next choice, and parallel ones are both kept", () => {
  const grid = parseGrid("S...#\n#.#..\n#...#");
  const there = grid.corridors([0], { walls: "#" }).filter(({ from, to }) => from < to);
  expect(described(there)).toEqual(["0 1 1", "1 8 3", "1 8 5", "8 9 1"]);
});

test("a callback may call any walk of the same grid, and the same moves", () => {
  fc.assert(
    fc.property(grids("...#P"), (grid) => {
      fc.pre(grid.size <= 16);
      const points = grid.findAll("P");
      const walk = (canStep) => [
        grid.distances(new Set(points), { walls: "#", canStep }),
        grid.regions({ walls: "#", canStep }),
        grid.links(new Set(points), { walls: "#", canStep }),
        grid.corridors(new Set(points), { walls: "#", canStep }),
      ];
      const meddling = () => walk(undefined).length + parseGrid("ab", { allowed: "ab" }).size > 0;
      expect(walk(meddling)).toEqual(walk(() => true));

      const moves = grid.moves({ walls: "#" });
      for (const cell of grid.cells()) {
        const reached = [];
        moves(cell, (next) => moves(reached[reached.push(next) - 1], () => {}));
        expect(reached).toEqual(grid.neighbors(cell).filter((next) => grid.at(next) !== "#"));
      }
    }),
    { seed: 4, numRuns: 50 },
  );
});

test("two bare numbers are refused, and a point and two cells each have a form of their own", () => {
  const grid = parseGrid("..#\n...");
  expect([...grid.distancesFromPoint([2, 1], { walls: "#" })]).toEqual([3, 2, Infinity, 2, 1, 0]);
  for (const walk of ["distances", "links", "corridors"]) {
    expect(() => grid[walk](grid.point(5))).toThrow("[2, 1] could be a point or two cells");
  }
  expect([...grid.distances(new Set([2, 1]))]).toEqual([1, 0, 0, 2, 1, 1]);
  expect(() => grid.distancesFromPoint([3, 0])).toThrow("3,0 is outside");
});

test("a count of turns that is not whole is refused", () => {
  for (const turns of [Infinity, 0.5, NaN]) expect(() => parseGrid("ab").rotated(turns)).toThrow("quarter turns");
});

test("a start that is no cell throws", () => {
  const grid = parseGrid("..");
  expect(() => grid.distances(undefined)).toThrow("undefined is no cell");
  expect(() => grid.links(new Set([0, 2]))).toThrow("2 is no cell");
});
