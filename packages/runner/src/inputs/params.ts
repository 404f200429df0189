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

/** A parameter that `bench` measures along. Its values are different, above 0, and in ascending order. */
interface ParamList {
  name: string;
  values: string[];
}

/** Takes a setting such as `steps=10,100,1000` out of the others. In a text or in JSON, a comma is part of the value. */
export function splitParamList(
  session: Session,
  settings: readonly string[] = [],
): { list?: ParamList; others: string[] } {
  const nameOf = (setting: string): string => setting.split("=")[0];
  const isList = (setting: string): boolean =>
    setting.includes(",") && ["number", "bigint"].includes(session.description.paramKinds[nameOf(setting)]);
  const others = settings.filter((setting) => !isList(setting));
  const [setting, second] = settings.filter(isList);
  if (setting === undefined) return { others };
  if (second !== undefined) throw new Failure("Only one --param can have several values.");
  const name = nameOf(setting);
  const texts = setting.slice(name.length + 1).split(",");
  const values = texts.map((text) => readParams(session, [...others, `${name}=${text}`])[name]);
  if (!values.every((value) => Number(value) > 0 && Number.isFinite(Number(value))))
    throw new Failure(
      `--param ${setting}: growth is measured on a log scale, so each value must be finite and above 0.`,
    );
  const bySize = new Map(values.map((value) => [Number(value), value]));
  return { list: { name, values: [...bySize.values()].sort((one, other) => Number(one) - Number(other)) }, others };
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
