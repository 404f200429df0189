// A simulated machine with a clock of its own, on which the tests run the real schedule.
import { seededRandom } from "@switchback/puzzle";
import { measureAll } from "./schedule.ts";

const MIB = 2 ** 20;

/**
 * The machine's speed wanders by a factor of two within seconds, one turn in ten has a spike, each process is off by
 * `processNoise`, and code is three times slower for its first `compileMs`. Several tables are measured as a sweep.
 */
export async function simulateTables(
  seed,
  tables,
  { budgetMs = 50_000, processNoise = 0.01, callNoise = 0.03, memoryMib = 2048 } = {},
) {
  const random = seededRandom(seed);
  const uniform = () => random.below(1e9) / 1e9;
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  const machine = { now: 0, aliveMib: 0, peakMib: 0 };
  const phase = 7 * uniform();
  // Spies would record each of millions of calls.
  const real = { now: performance.now, random: Math.random, write: process.stderr.write };
  [performance.now, Math.random, process.stderr.write] = [() => machine.now, uniform, () => true];

  function start({ ms: trueMs, mib = 60, compileMs = 40, answer = 1, waiting = 0 }) {
    const luck = Math.exp(processNoise * normal());
    let ranMs = 0;
    machine.now += 70;
    machine.aliveMib += mib;
    machine.peakMib = Math.max(machine.peakMib, machine.aliveMib);
    return {
      async turn(sliceMs, { timeoutMs }) {
        const drift = 2 ** (0.5 + 0.5 * Math.sin(phase + machine.now / 700));
        const spikeMs = uniform() < 0.1 && callNoise > 0 ? 10 * uniform() : 0;
        const cold = 1 + (2 * Math.max(0, compileMs - ranMs)) / Math.max(compileMs, trueMs);
        const ms = trueMs * luck * (trueMs < 1000 ? drift : 1) * cold * Math.exp(callNoise * normal()) + spikeMs;
        const calls = Math.max(1, Math.ceil(sliceMs / Math.max(ms, 0.001)));
        const wallMs = Math.max(calls * ms, sliceMs);
        machine.now += Math.min(wallMs, timeoutMs);
        ranMs += wallMs;
        if (ms > timeoutMs) return { fault: { kind: "time", message: "timed out" } };
        return {
          value: { answer, stats: {}, calls, ms, parseMs: 0, wallMs, waitedMs: waiting * wallMs, peakBytes: mib * MIB },
        };
      },
      async close() {
        machine.aliveMib -= mib;
      },
    };
  }

  const contenderOf = (each) => ({
    row: { variant: each.name ?? `${each.ms} ms` },
    label: "",
    rounds: [],
    start: () => start(each),
    judge: () => ({ kind: "unknown" }),
    earlier: each.earlier && contenderOf(each.earlier),
  });
  const sweep = tables.map((table) => table.map((each) => contenderOf(typeof each === "number" ? { ms: each } : each)));
  await measureAll([sweep], { budgetMs, memoryMib }).finally(() => {
    [performance.now, Math.random, process.stderr.write] = [real.now, real.random, real.write];
  });
  return { machine, sweep };
}
