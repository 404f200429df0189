import { breadthFirst, Frontier } from "../src/index.ts";
import { breadthFirstByHand } from "./by-hand.ts";
import { CELLS, fewestMoves, GOAL, isGoal, movesIn, steps, WIDTH } from "./open-grid.ts";

function withFrontier(): number {
  const frontier = new Frontier({ size: CELLS, start: 0 });
  for (const cell of frontier) {
    if (cell === GOAL) break;
    const x = cell % WIDTH;
    if (x > 0) frontier.add(cell - 1);
    if (x < WIDTH - 1) frontier.add(cell + 1);
    if (cell >= WIDTH) frontier.add(cell - WIDTH);
    if (cell < CELLS - WIDTH) frontier.add(cell + WIDTH);
  }
  return movesIn(frontier.pathTo(GOAL));
}

export default {
  title: "Breadth-first search across a 1000×1000 grid",
  contenders: [
    {
      name: "hashed",
      idea: "breadthFirst, told nothing about the states.",
      prepare: () => () => movesIn(breadthFirst({ start: 0, moves: steps }).find(isGoal)?.path),
    },
    { name: "by-hand", idea: "An unrolled loop over typed arrays.", prepare: () => breadthFirstByHand },
    { name: "frontier", idea: "The caller's own loop over a Frontier.", prepare: () => withFrontier },
    { name: "switchback", idea: "breadthFirst with `size`.", prepare: () => fewestMoves },
  ],
};
