/** A square map with openings at the top left and bottom right. */
function square(side, tileAt) {
  const isInside = (x, y) => Math.min(x, y) > 0 && Math.max(x, y) < side - 1;
  const isOpening = (x, y) => (x === 1 && y === 0) || (x === side - 2 && y === side - 1);
  const tile = (x, y) => (isInside(x, y) ? tileAt(x, y) : isOpening(x, y) ? "." : "#");
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => tile(x, y)).join("")).join("\n");
}

export const room = (side) => square(side + 2, () => ".");
export const slopeField = (side) => square(side, (x, y) => "#v>."[2 * (y % 2) + (x % 2)]);
export const terraces = (side) => square(side, (x, y) => "#v.."[2 * (y % 2) + (x % 2)]);
export const serpentine = (side) => square(side, (x, y) => (y % 2 || x === (y % 4 ? side - 2 : 1) ? "." : "#"));

/** Rings in a chain, each with two junctions and a longest way round of 8 steps. */
export const beads = (count) => `${"#.###\n#...#\n#.#.#\n#...#\n".repeat(count)}#.###`;

/** A tree of corridors, with some walls knocked through. Half of those gaps hold a slope. */
export function maze(random, side, loops) {
  const tiles = new Map([["1,1", "."]]);
  const carve = (x, y) => {
    for (const [dx, dy] of random.shuffled([
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])) {
      const next = [x + 2 * dx, y + 2 * dy];
      if (next.some((at) => at < 0 || at >= side) || tiles.has(`${next}`)) continue;
      tiles.set(`${next}`, ".").set(`${x + dx},${y + dy}`, ".");
      carve(next[0], next[1]);
    }
  };
  carve(1, 1);
  for (let left = loops; left > 0; ) {
    const [x, y] = [random.between(1, side - 2), random.between(1, side - 2)];
    if ((x + y) % 2 === 0 || tiles.has(`${x},${y}`)) continue;
    tiles.set(`${x},${y}`, random.pick([...(x % 2 ? "..^v" : "..<>")]));
    left--;
  }
  return square(side, (x, y) => tiles.get(`${x},${y}`) ?? "#");
}
