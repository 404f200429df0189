import { types } from "node:util";

export type MaybePromise<Value> = Value | Promise<Value>;

/** Like a promise's `then`, but work that returns no promise goes on at once, so a synchronous solver never waits. */
export function andThen<Value, Next>(
  work: () => MaybePromise<Value>,
  next: (value: Value) => MaybePromise<Next>,
  explainError: (error: unknown) => unknown = (error) => error,
): MaybePromise<Next> {
  let value: MaybePromise<Value>;
  try {
    value = work();
  } catch (error) {
    throw explainError(error);
  }
  if (!types.isPromise(value)) return next(value as Value);
  return (value as Promise<Value>).then(next, (error) => Promise.reject(explainError(error)));
}
