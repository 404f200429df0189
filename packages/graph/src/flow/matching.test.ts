import { expect, test } from "vitest";
import { forAll, smallGraphs, subsets } from "../graphs.fixture.ts";
import { bipartiteMatching } from "../index.ts";

const repeatsNothing = (pairs) =>
  [0, 1].every((side) => new Set(pairs.map((pair) => pair[side])).size === pairs.length);

test("no set of allowed pairs that repeats nothing is larger", () => {
  forAll(smallGraphs({ maxEdges: 10 }), (graph) => {
    const allowed = graph.edges().map(({ from, to }) => [from, to]);
    const matching = [...bipartiteMatching(allowed)];
    for (const pair of matching) expect(allowed).toContainEqual(pair);
    expect(repeatsNothing(matching)).toBe(true);
    expect(matching.length).toBe(
      Math.max(
        ...subsets(allowed)
          .filter(repeatsNothing)
          .map((pairs) => pairs.length),
      ),
    );
  });
});
