import fc from "fast-check";
import { expect, test } from "vitest";
import { countUp, graphs, problem, simplePaths, styles } from "../graphs.fixture.ts";
import { maximize } from "../index.ts";

const worths = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 7, maxLength: 7 });
const slacks = fc.constantFrom(0, 2, undefined);

test.each(styles)("finds the most valuable state that can be reached, with a real path: %s", (style) => {
  fc.assert(
    fc.property(graphs(), worths, slacks, fc.boolean(), (graph, worth, slack, remember) => {
      const { space, vertexOf, wrap } = problem(graph, style);
      const bestFrom = (starts) => Math.max(...simplePaths({ ...graph, starts }).map(({ end }) => worth[end]));
      const bound = slack === undefined ? undefined : (state) => bestFrom([vertexOf(state)]) + slack;
      const best = maximize({ ...space, remember, bound, value: (state) => worth[vertexOf(state)] });
      expect([best.value, worth[vertexOf(best.state)]]).toEqual([bestFrom(graph.starts), best.value]);
      expect(graph.starts.map(wrap)).toContainEqual(best.path[0]);
      const steps = best.path.slice(1).map((state, at) => [vertexOf(best.path[at]), vertexOf(state)]);
      expect(best.labels.map(({ from, to }) => [from, to])).toEqual(steps);
    }),
    { numRuns: 80 },
  );
});

test("a bound spares states, and ends a search that would be endless", () => {
  const value = (n) => -((n - 5) ** 2);
  const best = maximize({ ...countUp, value, bound: (n) => (n <= 5 ? 0 : value(n)) });
  expect([best.state, best.stats.states]).toEqual([5, 6]);
  expect(() => maximize({ ...countUp, value, limit: 100 })).toThrow("limit of 100 states");
});

test("a bound below its state's value, and a value that is no number, are named", () => {
  expect(() => maximize({ ...countUp, value: (n) => 2 * n, bound: () => 3 })).toThrow("State 2 has the value 4, above");
  expect(() => maximize({ ...countUp, value: () => undefined })).toThrow("State 0 has the value undefined");
});
