// The puzzle's rules on a drawing of the burrow. It shares no code with the rungs.

const WIDTH = 11;
const DOOR_OF = { A: 2, B: 4, C: 6, D: 8 };
const STEP_ENERGY = { A: 1, B: 10, C: 100, D: 1000 };

/** Tries every order of moves. Nobody moves more than twice, so the recursion ends. */
export function leastEnergy(rooms) {
  const depth = rooms[0].length;
  const rowOf = (kinds) => `##${kinds.map((kind) => "ABCD"[kind]).join("#")}##`;
  const draw = (rows) => ".".repeat(WIDTH) + rows.map(rowOf).join("");
  const known = new Map([[draw(rooms[0].map(() => [0, 1, 2, 3])), 0]]);

  function leastFrom(burrow) {
    let least = known.get(burrow);
    if (least !== undefined) return least;
    least = Infinity;
    for (let from = 0; from < burrow.length; from++) {
      const kind = burrow[from];
      if (kind === "." || kind === "#" || burrow[from - WIDTH] >= "A") continue;
      // From the bottom of its own room, the first place that its kind does not fill.
      let home = depth * WIDTH + DOOR_OF[kind];
      while (burrow[home] === kind && home >= WIDTH) home -= WIDTH;
      if (from % WIDTH === DOOR_OF[kind] && from > home) continue;
      for (const to of from < WIDTH ? [home] : [home, 0, 1, 3, 5, 7, 9, 10]) {
        const steps = stepsBetween(burrow, from, to);
        if (steps === Infinity) continue;
        least = Math.min(least, steps * STEP_ENERGY[kind] + leastFrom(put(put(burrow, from, "."), to, kind)));
      }
    }
    known.set(burrow, least);
    return least;
  }

  const least = leastFrom(draw(rooms[0].map((_, row) => rooms.map((room) => room[row]))));
  return least === Infinity ? undefined : least;
}

const put = (text, at, character) => text.slice(0, at) + character + text.slice(at + 1);

/** Walks up to the hallway, along it and down, a cell at a time. */
function stepsBetween(burrow, from, to) {
  let steps = 0;
  for (let at = from; at !== to; steps++) {
    const across = (to % WIDTH) - (at % WIDTH);
    if (across === 0) at += WIDTH;
    else at += at >= WIDTH ? -WIDTH : Math.sign(across);
    if (burrow[at] !== ".") return Infinity;
  }
  return steps;
}
