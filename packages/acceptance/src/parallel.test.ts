// `parallel` on the runner's threads gives what the plain loop gives.
import { expect, test } from "vitest";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox();
const COUNT = 300;

// The solver's own thread dawdles until the loop gives up on its helpers, so that they get most of the indexes.
const PRELUDE = `import { createHash } from "node:crypto";
  import { threadId } from "node:worker_threads";
  import { BitSet } from "@switchback/bitset";
  import { parseGrid } from "@switchback/grid";
  import { parallel, seededRandom } from "@switchback/puzzle";
  import { breadthFirst, memoize } from "@switchback/search";
  let isExplained = false;
  const write = process.stderr.write.bind(process.stderr);
  process.stderr.write = (text) => ((isExplained = true), write(text));
  function dawdle({ owner }) {
    if (threadId === owner && !isExplained) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
  }
  const sum = (numbers) => numbers.reduce((total, each) => total + Number(each), 0);`;

/**
 * Each loop has its own top-level code, its task's body, what the solver does, and why it must stay on one thread.
 * The solver runs twice, each time in a fresh module: in part 1 with `parallel`, and in part 2 with a plain loop.
 */
const LOOPS = {
  "reads a variable that the solver set": ["let key = 0;", "return key + n;", "(key = 5, sum(map({})))", "`key`"],
  "counts in a variable": ["let count = 0;", "if (n > 100) count++;", "(map({}), count)", "changes `count`"],
  "flips a variable back and forth": [
    "let odd = 0;",
    "return n > 100 && (odd = (odd + 1) % 7);",
    "map({}).join()",
    "`odd`",
  ],
  "pushes onto its data": [
    "",
    "if (n > 100) data.found.push(n);",
    "((found) => (map({ found }), found.join()))([])",
    "changes its data",
  ],
  "compares its data with a constant": [
    "const NORTH = {};",
    "return data.facing === NORTH;",
    "sum(map({ facing: NORTH }))",
    "not the same",
  ],
  "returns a constant": [
    "const SOUTH = {};",
    "return SOUTH;",
    "sum(map({}).map((each) => each === SOUTH))",
    "a result holds",
  ],
  "reads a field that is not enumerable": [
    "",
    "return data.inner.hidden ?? 0;",
    'sum(map({ inner: Object.defineProperty({}, "hidden", { value: 2 }) }))',
    "its data is not",
  ],
  "reads a global": ["", "return globalThis.factor ?? 0;", "(globalThis.factor = 3, sum(map({})))", "`factor`"],
  "reads a changed prototype": ["", "return [].extra ?? 0;", "(Array.prototype.extra = 3, sum(map({})))", "prototype"],
  "draws from a generator": [
    "const random = seededRandom(1);",
    "return n > 100 && random.below(99);",
    "map({}).join()",
    "changes",
  ],
  "counts in a private field": [
    "const tally = new (class { #n = 0; next() { return this.#n++; } })();",
    "return n > 100 && tally.next();",
    "map({}).join()",
    "changes `tally`",
  ],
  "memoises what the solver set": [
    "let base = 0; const far = memoize((n) => base + n);",
    "return far(n % 9);",
    "(base = 4, sum(map({})))",
    "",
  ],
  "feeds an open hash": [
    'const hash = createHash("md5");',
    "hash.update(String(n));",
    '(map({}), hash.digest("hex"))',
    "a Hash",
  ],
  "returns functions": ["", "return () => n;", "sum(map({}).map((get) => get()))", "is a function"],
  "has a class in its data": [
    "class Box { size() { return 2; } }",
    "return data.box.size();",
    "sum(map({ box: new Box() }))",
    "data.box is a Box",
  ],
};

const PURE = {
  top: "const STEPS = [1, 2]; const table = new Int32Array(1000).fill(1); const md5 = (text) => createHash('md5').update(text).digest('hex');",
  task: `data.grid.codes[0]++;
    const cost = breadthFirst({ start: 0, moves: (at, go) => STEPS.forEach((step) => go(at + step)) }).costTo(n);
    data.grid.codes[0]--;
    return { text: [cost, table[n], md5(String(n))[0], data.bits.has(n)].join(), grid: parseGrid("ab"), isHelped: threadId !== data.owner };`,
  data: '{ grid: parseGrid("ab"), bits: new BitSet([250]) }',
};

function puzzleOf(name, top, task, solver) {
  const prelude = `${PRELUDE}\n${top}
    const task = (data, n) => { dawdle(data); ${task} };
    const trial = parallel(task);
    const solve = (map, find) => ${solver};
    const plainMap = (data) => Array.from({ length: ${COUNT} }, (_, n) => task(data, n));`;
  const part1 = `() => solve((data) => trial.map({ ...data, owner: threadId }, ${COUNT}), () => trial.find({ owner: threadId }))`;
  box.puzzle(name, `parse: String, part1: ${part1}, part2: () => solve(plainMap)`, { prelude });
  return (flags) => box.run(`solve ${name} - --json ${flags}`, { input: "x" });
}

test("a loop that other threads would get wrong runs as the plain loop, and says why", async () => {
  // Each loop is an input of one run, and so is solved in a fresh module. The blocks keep their names apart.
  const blocks = Object.entries(LOOPS).map(
    ([name, [top, task, solver]]) => `{ ${top}
    const task = (data, n) => { dawdle(data); ${task} };
    const trial = parallel(task);
    const spread = (data) => trial.map({ ...data, owner: threadId }, ${COUNT});
    const plain = (data) => Array.from({ length: ${COUNT} }, (_, n) => task(data, n));
    loops["${name}"] = (part) => ((map) => ${solver})(part === 1 ? spread : plain); }`,
  );
  const solve = "(name, { part }) => loops[name](part)";
  const inputs = Object.fromEntries(Object.keys(LOOPS).map((name, index) => [`${10 + index}.txt`, name]));
  const prelude = `${PRELUDE}\nconst loops = {};\n${blocks.join("\n")}`;
  box.puzzle("unsafe", `parse: String, part1: ${solve}, part2: ${solve}`, { prelude, inputs });
  const { records, stderr } = await box.run("solve unsafe inputs/unsafe --threads 2 --json");
  const reasons = stderr.split("\n").filter((line) => line.includes("runs on one thread"));
  for (const [index, [name, [, , , reason]]] of Object.entries(LOOPS).entries()) {
    const [spread, plain] = records[index].parts.map(({ answer }) => answer);
    expect(plain, name).toBeDefined();
    expect([spread, reasons[index]], name).toEqual([plain, expect.stringContaining(reason)]);
  }
});

test("a task that searches, hashes and restores its data is spread, and its results keep their order", async () => {
  const solver = `((all) => [all.map(({ text, grid }) => text + grid.rows()).join(), all.some(({ isHelped }) => isHelped)].join("|"))(map(${PURE.data}))`;
  const run = await puzzleOf("pure", PURE.top, PURE.task, solver)("--threads 2");
  const [[spread, isHelped], [plain]] = answersOf(run).map((answer) => answer.split("|"));
  expect(run.stderr).not.toContain("one thread");
  expect([spread === plain, isHelped]).toEqual([true, "true"]);
});

test.each([1, 4])(
  "on %d threads, `find` gives the least index, though later ones throw or never end",
  async (threads) => {
    const task = "if (n > 17) for (;;); if (n > 15) throw 1; return n >= 14;";
    expect(answersOf(await puzzleOf("least", "", task, "find()")(`--part 1 --threads ${threads}`))).toEqual([14]);
  },
);

test("the first exception is the one reported, with its index", async () => {
  const { stderr } = await puzzleOf("throwing", "", 'if (n >= 21) throw new Error("boom");', "map({})")("--part 1");
  expect(stderr).toContain("at index 21: boom");
});

test("`parallel` inside a solver is refused", async () => {
  expect((await puzzleOf("late", "", "", "parallel(() => true).find(1)")("--part 1")).stderr).toContain("top level");
});
