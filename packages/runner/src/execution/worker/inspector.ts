import type { Session } from "node:inspector";
import { sep } from "node:path";

export interface Inspector {
  session: Session;
  ask<Reply>(method: string, parameters?: object): Reply;
}

/** V8's inspector for this thread. A session with its own thread answers each message before `post` returns. */
export function openInspector(): Inspector {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  return {
    session,
    ask<Reply>(method: string, parameters?: object): Reply {
      let reply: unknown;
      session.post(method, parameters, (error, result) => {
        reply = error ?? result;
      });
      if (reply instanceof Error) throw reply;
      return reply as Reply;
    },
  };
}

/**
 * Whether the inspector's URL of a script means one of our compiled files. The inspector follows links, and escapes
 * characters such as `~` in a way of its own. So only the file's name and its folder's are compared, which we chose.
 */
export function isUrlOf(url: string, path: string): boolean {
  return url.endsWith(`/${path.split(sep).slice(-2).join("/")}`);
}
