import { WebSocket } from "undici";
import { expect, onTestFinished } from "vitest";
import { eventually } from "./sandbox.fixture.ts";

/** Attaches to a run of `solve --inspect`, and lets it start. */
export async function attach(run) {
  onTestFinished(() => void run.child.kill());
  await run.prints("Waiting for a debugger");
  const socket = new WebSocket(await eventually(() => /ws:\/\/127\.0\.0\.1:\S+/.exec(run.all)[0]));
  onTestFinished(() => socket.close());
  const messages = [];
  socket.onmessage = ({ data }) => messages.push(JSON.parse(data));
  await new Promise((resolve) => socket.addEventListener("open", resolve));

  let id = 0;
  function send(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    return id;
  }
  const waitFor = (isWanted) => eventually(() => messages.find(isWanted) ?? expect.fail("no such message yet"));
  send("Debugger.enable");
  send("Runtime.runIfWaitingForDebugger");
  return { messages, send, waitFor };
}
