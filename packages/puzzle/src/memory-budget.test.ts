import { expect, test } from "vitest";
import { MemoryBudget } from "./memory-budget.ts";

const budgetOf = (bytes) => new MemoryBudget(bytes, () => "too large");

test("a claim past the limit throws, and counts nothing", () => {
  const budget = budgetOf(100);
  budget.claim(60);
  expect(() => budget.claim(41)).toThrow(expect.objectContaining({ code: "MEMORY_LIMIT", message: "too large" }));
  budget.claim(40);
  expect(budget.remainingBytes).toBe(0);
});

test("scoped work gives its memory back, also when it throws", () => {
  const budget = budgetOf(100);
  expect(budget.scoped(() => budget.integers(25).length)).toBe(25);
  expect(() => budget.scoped(() => [budget.integers(20), budget.integers(20)])).toThrow("too large");
  expect(budget.remainingBytes).toBe(100);
});

test("an enlarged array keeps its contents, and only the copy still counts", () => {
  const budget = budgetOf(100);
  expect([...budget.enlarged(budget.integers(2).fill(7), 3)]).toEqual([7, 7, 0, 0]);
  expect(budget.remainingBytes).toBe(84);
});

test("no array outgrows a 32-bit index, however much memory there is", () => {
  expect(() => budgetOf(2 ** 40).integers(2 ** 31)).toThrow("too large");
});

test.each([Number.NaN, Infinity])("a claim of %d bytes does not fit", (bytes) => {
  expect(() => new MemoryBudget(100, () => "too much").claim(bytes)).toThrow("too much");
});
