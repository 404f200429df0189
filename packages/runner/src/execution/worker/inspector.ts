export type Ask = <Reply>(method: string, parameters?: object) => Reply;

/** V8's profiler for this thread. A session with its own thread answers each message before `post` returns. */
export function openInspector(): Ask {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  return <Reply>(method: string, parameters?: object): Reply => {
    let reply: unknown;
    session.post(method, parameters, (error, result) => {
      reply = error ?? result;
    });
    if (reply instanceof Error) throw reply;
    return reply as Reply;
  };
}
