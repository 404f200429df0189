export type Fields = Record<string, unknown>;

export function isPlainObject(object: object): object is Fields {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}

export const isPlainArray = (items: unknown): boolean => Array.isArray(items) && items.constructor === Array;
