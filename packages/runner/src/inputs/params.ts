// `--param NAME=VALUE`, which is laid over the puzzle's own `params`.
import { type ParamTexts, paramText, paramValue, WANTED } from "../execution/param-texts.ts";
import { Failure } from "../failure.ts";
import type { Session } from "../session.ts";
import type { Source } from "./source.ts";

/** Checks each setting against the puzzle. Values are respelled, so that `1e3` and `1000` are the same work. */
export function readParams({ entry, description }: Session, settings: readonly string[] = []): ParamTexts {
  const { paramKinds } = description;
  const params: ParamTexts = {};
  for (const setting of settings) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined) throw new Failure(`--param takes NAME=VALUE, not "${setting}".`);
    if (!Object.hasOwn(paramKinds, name)) {
      const names = Object.keys(paramKinds).join(", ");
      const advice = names ? `Its parameters are: ${names}.` : "It has no `params`.";
      throw new Failure(`${entry.name} has no parameter "${name}". ${advice}`);
    }
    if (Object.hasOwn(params, name)) throw new Failure(`--param ${name} can be given only once.`);
    const value = paramValue(text, paramKinds[name]);
    if (value === undefined) throw new Failure(`--param ${name} takes ${WANTED[paramKinds[name]]}, not "${text}".`);
    params[name] = paramText(value, paramKinds[name]);
  }
  return params;
}

export function withParams(source: Source, params: ParamTexts): Source {
  return Object.keys(params).length === 0 ? source : { ...source, params: { ...source.params, ...params } };
}

/** The settings as `NAME=VALUE`, in the order of their names. */
export function paramSettings(params: ParamTexts = {}): string[] {
  return Object.entries(params)
    .map(([name, text]) => `${name}=${text}`)
    .sort();
}
