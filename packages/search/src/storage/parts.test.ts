import fc from "fast-check";
import FlatQueue from "flatqueue";
import { expect, test } from "vitest";
import { byMoves, distances, graphs } from "../graphs.fixture.ts";
import { BucketQueue, DenseIndex, Frontier, HashIndex, HeapQueue, ValueMap } from "../index.ts";

test.each([
  ["HeapQueue", () => new HeapQueue(), fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4)],
  ["BucketQueue", () => new BucketQueue(8), fc.nat(8)],
])("%s pops the priorities that flatqueue does, and each item once", (_name, make, steps) => {
  fc.assert(
    fc.property(fc.array(fc.option(steps, { freq: 3 }), { maxLength: 200, size: "max" }), (actions) => {
      const [queue, model, waiting] = [make(), new FlatQueue(), new Map()];
      let last = 0;
      for (const [item, step] of [...actions, ...actions.map(() => null)].entries()) {
        if (step !== null) {
          for (const each of [queue, model]) each.push(item, last + step);
          waiting.set(item, last + step);
          continue;
        }
        const least = model.length === 0 ? undefined : model.peekValue();
        expect(queue.leastPriority()).toBe(least ?? Infinity);
        const popped = queue.pop();
        expect([waiting.get(popped), waiting.delete(popped)]).toEqual([least, model.pop() !== undefined]);
        last = least ?? last;
      }
    }),
    { numRuns: 20 },
  );
});

test.each([-1, 4, 0.5])("a BucketQueue with steps up to 3 refuses the priority %d", (priority) => {
  expect(() => new BucketQueue(3).push(0, priority)).toThrow(`from 0 to 3, not ${priority}`);
});

test("a BucketQueue with no `maxStep` pops in order of priority, whether the priorities suit buckets or not", () => {
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.nat(9) },
    { weight: 2, arbitrary: fc.constantFrom(-3, 0.5, 100, 1000, 2 ** 15, 2 ** 31) },
    { weight: 9, arbitrary: fc.constant("pop") },
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 200 }), fc.constantFrom(0, 2 ** 30 - 20, 2 ** 40), (steps, first) => {
      const queue = new BucketQueue();
      const waiting = new Map();
      let last = first;
      for (const [item, step] of [...steps, ...steps.map(() => "pop")].entries()) {
        if (step !== "pop") {
          queue.push(item, Math.floor(last) + step);
          waiting.set(item, Math.floor(last) + step);
          continue;
        }
        const least = Math.min(...waiting.values());
        const [priority, popped] = [queue.leastPriority(), queue.pop()];
        if (priority !== least || (waiting.get(popped) ?? Infinity) !== least) expect.fail(`${least} was the least`);
        if (waiting.delete(popped)) last = least;
      }
      expect(waiting.size).toBe(0);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("a BucketQueue with an infinite `maxStep` takes any step", () => {
  const queue = new BucketQueue(Infinity);
  for (const priority of [5, 2 ** 33, 0, 3]) queue.push(priority % 10, priority);
  expect([queue.pop(), queue.pop(), queue.pop(), queue.pop(), queue.pop()]).toEqual([0, 3, 5, 2, undefined]);
});

const anyKey = fc.oneof(
  fc.integer({ min: -50, max: 50 }),
  fc.maxSafeInteger(),
  fc.tuple(fc.integer({ min: -3, max: 3 }), fc.nat(3)).map(([high, low]) => high * 2 ** 31 + low),
  fc.double({ noNaN: true }),
  fc.nat(9).map(String),
  fc.nat(9).map(BigInt),
  fc.bigInt(-4n, 4n).map((high) => high << 64n),
);

test.each([
  ["HashIndex", () => new HashIndex(), anyKey],
  ["DenseIndex", () => new DenseIndex(50), fc.nat(49)],
])("%s behaves as a Map", (_name, make, keys) => {
  fc.assert(
    fc.property(fc.array(keys, { maxLength: 400, size: "max" }), (list) => {
      const [ours, theirs] = [make(), new Map()].map((index) => [
        ...list.map((key, value) => [index.get(key), void index.set(key, value)]),
        ...list.map((key) => index.get(key)),
      ]);
      expect(ours).toEqual(theirs);
    }),
    { numRuns: 20 },
  );
});

test("a DenseIndex refuses a key that it has no place for", () => {
  expect(() => new DenseIndex(5).set(5, 0)).toThrow("Key 5 is not");
});

test("a HashIndex keeps crowded keys and scattered ones apart", () => {
  const keys = Array.from({ length: 20_000 }, (_, at) => (at % 5 === 0 ? -at * 2 ** 30 - 1 : 3 * at));
  const index = new HashIndex();
  for (const [at, key] of keys.entries()) index.set(key, at);
  expect(keys.map((key) => index.get(key))).toEqual([...keys.keys()]);
  expect(keys.filter((key) => index.get(key + 1) !== undefined)).toEqual([]);
});

test("a HashIndex is a ValueMap, and so holds more keys than a Map can", () => {
  expect(new HashIndex()).toBeInstanceOf(ValueMap);
});

test("a Frontier finds shortest paths", () => {
  fc.assert(
    fc.property(graphs(), (graph) => {
      const frontier = new Frontier(graph);
      const isNew = [];
      for (const at of frontier)
        for (const { from, to } of graph.edges) if (from === at) isNew.push([!frontier.has(to), frontier.add(to)]);
      expect(isNew.every(([expected, told]) => expected === told)).toBe(true);
      for (const [vertex, moves] of distances(graph, byMoves).entries()) {
        const path = frontier.pathTo(vertex);
        expect(path === undefined ? Infinity : path.length - 1).toBe(moves);
        const isEdge = (next, at) => graph.edges.some(({ from, to }) => from === path[at] && to === next);
        expect(path === undefined || (graph.starts.includes(path[0]) && path.slice(1).every(isEdge))).toBe(true);
      }
    }),
  );
  expect(() => new Frontier({ size: 3, start: 0 }).add(3)).toThrow("State 3 has key 3");
});
