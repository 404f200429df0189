import type { Profiler } from "node:inspector";
import { threadId } from "node:worker_threads";
import { profileEnderOf } from "../protocol.ts";
import type { Host } from "./host.ts";
import { openInspector } from "./inspector.ts";
import { sourceProfile } from "./source-map.ts";

const INTERVAL_MICROSECONDS = 100;

/** Does the work under the profiler, and sends the profile when the work ends or the supervisor asks for it. */
export async function profiled<Value>(host: Host, work: () => Promise<Value>): Promise<Value> {
  const { ask, session } = openInspector();
  const ender = profileEnderOf(threadId);

  function end(): void {
    if (!Object.hasOwn(globalThis, ender)) return;
    Reflect.deleteProperty(globalThis, ender);
    const { profile } = ask<Profiler.StopReturnType>("Profiler.stop");
    host.send({ type: "profile", profile: sourceProfile(profile, host.settings.module) });
  }

  ask("Profiler.enable");
  ask("Profiler.setSamplingInterval", { interval: INTERVAL_MICROSECONDS });
  ask("Profiler.start");
  Object.defineProperty(globalThis, ender, { value: end, configurable: true });
  host.send({ type: "profiling" });
  try {
    return await work();
  } finally {
    end();
    session.disconnect();
  }
}
