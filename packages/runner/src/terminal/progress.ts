import type { Counters } from "@switchback/puzzle";
import { clearStatus, oneLine, showStatus, warn } from "./output.ts";
import { showCount, showMagnitude } from "./units.ts";

interface Progress {
  update(counters: Counters): void;
  /** Shows a text in place of counters. */
  describe(text: string): void;
  stop(): void;
}

/** A terminal gets one line that keeps moving; a log gets a line now and then. */
const PACE = {
  terminal: { firstMs: 300, everyMs: 100, show: showStatus },
  log: { firstMs: 1000, everyMs: 5000, show: warn },
};

/** Shows the elapsed time and the latest counters of a piece of work, once it proves long or `atOnce`. */
export function startProgress(label: string, { atOnce = false } = {}): Progress {
  const { firstMs, everyMs, show } = process.stderr.isTTY ? PACE.terminal : PACE.log;
  const startedAt = performance.now();
  let details: string[] = [];
  let timer = setTimeout(tick, atOnce && process.stderr.isTTY ? 0 : firstMs);

  function tick(): void {
    show([oneLine(label), `${((performance.now() - startedAt) / 1000).toFixed(1)} s`, ...details].join("  "));
    timer = setTimeout(tick, everyMs);
  }

  return {
    update(counters) {
      details = showCounters(counters);
      const seconds = (performance.now() - startedAt) / 1000;
      if (counters.states > 0) details.push(`${showMagnitude(counters.states / seconds)} states/s`);
    },
    describe(text) {
      details = [text];
    },
    stop() {
      clearTimeout(timer);
      clearStatus();
    },
  };
}

export function showCounters(counters: Counters): string[] {
  return Object.entries(counters).map(
    ([name, value]) => `${name} ${typeof value === "number" ? showCount(value) : value}`,
  );
}
