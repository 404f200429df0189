import { profileEnderOf } from "../protocol.ts";

/**
 * Makes a thread send its profile. A thread in an endless loop reads no ordinary message, but the inspector interrupts
 * it. The inspector numbers threads in its own way, so we ask them all to call a function that only the right one has.
 * Returns a function that lets go of the threads again.
 */
export function askForProfile(threadId: number): () => void {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  const expression = `globalThis[${JSON.stringify(profileEnderOf(threadId))}]?.()`;
  const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression } });
  session.connect();
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId } }) => {
    // The session announces the threads in the middle of the request below, and cannot take another one until then.
    queueMicrotask(() => session.post("NodeWorker.sendMessageToWorker", { sessionId, message }));
  });
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  return () => session.disconnect();
}
