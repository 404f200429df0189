// What JavaScript itself cannot read of a value: the variables that a function has captured, where it was written, and
// private fields. V8's inspector can, as it does for a debugger's panel of variables.
import { readFileSync } from "node:fs";
import type { Debugger, Runtime } from "node:inspector";
import { isBuiltin } from "node:module";
import { ORIGINAL_GLOBALS } from "../globals.ts";
import { type Inspector, openInspector } from "../inspector.ts";

interface FunctionContents {
  source: string;
  /** The captured and global variables that its source names. */
  variables: [name: string, value: unknown][];
  privateValues: unknown[];
  /** Why the lists above are not complete, if they are not. */
  obstacle?: string;
}

/** Who wrote a function. The runner counts as Node, and npm packages as the puzzle. */
type Author = "engine" | "node" | "library" | "puzzle";

interface Properties extends Runtime.GetPropertiesReturnType {
  privateProperties?: { value?: Runtime.RemoteObject }[];
}

interface Scope {
  description: string;
  object: Record<string, unknown>;
}

/** A word that is no field's name after a dot. Words in strings and comments match too, which does no harm. */
const NAME = /(?<![\p{ID_Continue}$]|(?<![.\d])\.)[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const BOUND_SOURCE = "function () { [native code] }";
const ARROW = /^(async\s*)?(\(|[\w$]+\s*=>)/;
const LIBRARY_HEADING = /[ /]packages\/(bitset|graph|grid|math|puzzle|search)\/src\//;
/** Up to this length, listing all of a typed array's keys is quicker than asking the inspector. */
const SHORT_ARRAY = 500;
const GROUP = "internals";

export class Internals {
  readonly #inspector: Inspector = openInspector();
  /** Values pass between this code and the inspector through the field of this box. */
  readonly #box: { value?: unknown } = {};
  readonly #boxId: string | undefined;
  readonly #lines: string[];
  readonly #scriptIds: { module: string; runner: string };
  readonly #scriptUrls = new Map<string, string>();
  readonly #languageGlobals = new Set<string>(
    process.getBuiltinModule("node:vm").runInNewContext("Object.getOwnPropertyNames(globalThis)"),
  );
  readonly #nodeModules = new Map<object, string>();
  readonly #authors = new WeakMap<object, Author>();
  /** Functions that have captured nothing of interest never will, so they are read only once. */
  readonly #selfContained = new WeakMap<object, FunctionContents>();

  /** `member` is any function of the compiled module. */
  constructor(module: string, member: object) {
    const text = readFileSync(module, "utf8");
    this.#lines = text.split("\n");
    Object.assign(globalThis, { switchbackBox: this.#box });
    const expression = "switchbackBox";
    this.#boxId = this.#inspector.ask<Runtime.EvaluateReturnType>("Runtime.evaluate", { expression }).result.objectId;
    Reflect.deleteProperty(globalThis, expression);
    this.#scriptIds = { module: this.#locationOf(member).scriptId, runner: this.#locationOf(obstacleIn).scriptId };
    this.#languageGlobals.delete("console");
    this.#inspector.session.on("Debugger.scriptParsed", ({ params }) =>
      this.#scriptUrls.set(params.scriptId, params.url),
    );
    for (const [, name] of text.matchAll(/\brequire\("([^"]+)"\)/g))
      if (isBuiltin(name)) this.#nodeModules.set(process.getBuiltinModule(name) as object, name);
  }

  /** Node's own modules and functions are the same on every thread, so a name stands for all that is behind them. */
  nameInNode(value: object): string | undefined {
    if (typeof value === "function" && this.#authorOf(value) === "node") return value.name;
    return this.#nodeModules.get(value);
  }

  /** The nearest class of an object that comes from JavaScript or Node, and whether the puzzle or a library extends it. */
  classOf(object: object): { builtIn: string; isOwnClass: boolean } {
    let isOwnClass = false;
    for (let above = Object.getPrototypeOf(object); above; above = Object.getPrototypeOf(above)) {
      const maker = Object.getOwnPropertyDescriptor(above, "constructor")?.value;
      const author = typeof maker === "function" ? this.#authorOf(maker) : undefined;
      // An iterator's prototype has a tag in place of a constructor.
      const tag = Object.getOwnPropertyDescriptor(above, Symbol.toStringTag)?.value;
      if (author === "engine" || author === "node") return { builtIn: maker.name, isOwnClass };
      if (author === undefined && tag !== undefined) return { builtIn: String(tag), isOwnClass };
      isOwnClass = true;
    }
    return { builtIn: "Object", isOwnClass };
  }

  privateValuesOf(object: object): unknown[] {
    return this.#inspect(object, (properties) => this.#privateValuesIn(properties));
  }

  /** A typed array's keys other than its indexes. */
  namedKeysOf(array: NodeJS.TypedArray): (string | symbol)[] {
    if (array.length <= SHORT_ARRAY) return Reflect.ownKeys(array).slice(array.length);
    return this.#inspect(array, ({ result }) =>
      result.map(({ name, symbol }) => (symbol ? (this.#valueOf(symbol) as symbol) : name)),
    );
  }

  readFunction(callable: object): FunctionContents {
    const known = this.#selfContained.get(callable);
    if (known) return known;
    const source: string = Function.prototype.toString.call(callable);
    const author = this.#authorOf(callable);
    // Only a bound function, of all that the engine makes, holds values of ours.
    if (author === "engine" && source !== BOUND_SOURCE) return { source, variables: [], privateValues: [] };
    const contents = this.#inspect(callable, (properties): FunctionContents => {
      const internal = (name: string): unknown =>
        this.#valueOf(properties.internalProperties?.find((each) => each.name === name)?.value);
      const target = internal("[[TargetFunction]]");
      if (target) {
        const privateValues = [target, internal("[[BoundThis]]"), internal("[[BoundArgs]]")];
        return { source, variables: [], privateValues };
      }
      if (author === "engine") return { source, variables: [], privateValues: [] };
      const scopes = Array.from(internal("[[Scopes]]") as ArrayLike<Scope>);
      const captured = scopes.filter(({ description }) => description !== "Global").map(({ object }) => object);
      const names = new Set(source.match(NAME));
      // A library's top level holds only scratch space and caches, which never change a result.
      const variables = this.#variablesNamed(names, author === "library" ? captured.slice(0, -1) : captured, author);
      return {
        source,
        variables,
        privateValues: this.#privateValuesIn(properties),
        obstacle: obstacleIn(source, names),
      };
    });
    const canGainVariables = author === "puzzle";
    if (!canGainVariables && contents.variables.length + contents.privateValues.length === 0)
      this.#selfContained.set(callable, contents);
    return contents;
  }

  #variablesNamed(names: Set<string>, scopes: Record<string, unknown>[], author: Author): [string, unknown][] {
    return [...names].flatMap((name): [string, unknown][] => {
      const scope = scopes.find((each) => Object.hasOwn(each, name));
      if (scope) return [[name, scope[name]]];
      return author === "library" ? [] : this.#globalsNamed(name);
    });
  }

  /** Of what Node adds to the language, only the environment is a place where a puzzle keeps values. */
  #globalsNamed(name: string): [string, unknown][] {
    if (name === "process") return [["process.env", { ...process.env }]];
    if (name === "globalThis" || name === "global") {
      const keys = Reflect.ownKeys(globalThis).filter((key) => !ORIGINAL_GLOBALS.has(key as string));
      const added = keys.filter(
        (key) => typeof key === "string" || !/^(switchback|undici)\./.test(key.description ?? ""),
      );
      return added.map((key) => [String(key), Reflect.get(globalThis, key)]);
    }
    const isNodes = ORIGINAL_GLOBALS.has(name) && !this.#languageGlobals.has(name);
    return Object.hasOwn(globalThis, name) && !isNodes ? [[name, Reflect.get(globalThis, name)]] : [];
  }

  #authorOf(callable: object): Author {
    let author = this.#authors.get(callable);
    if (author === undefined) {
      const isNative = /\{ \[native code\] \}$/.test(Function.prototype.toString.call(callable));
      author = isNative ? "engine" : this.#authorAt(this.#locationOf(callable));
      this.#authors.set(callable, author);
    }
    return author;
  }

  #authorAt({ scriptId, lineNumber }: Debugger.Location): Author {
    if (scriptId === this.#scriptIds.runner) return "node";
    if (scriptId === this.#scriptIds.module) {
      // The bundler puts a comment with its path before the code of each source file.
      const heading = this.#lines.findLast((line, index) => index <= lineNumber && line.startsWith("// "));
      return LIBRARY_HEADING.test(heading ?? "") ? "library" : "puzzle";
    }
    // Turning the debugger on makes it announce every script that there is. That is slow, and seldom needed.
    if (!this.#scriptUrls.has(scriptId))
      for (const step of ["enable", "disable"]) this.#inspector.ask(`Debugger.${step}`);
    return this.#scriptUrls.get(scriptId)?.startsWith("node:") ? "node" : "puzzle";
  }

  #locationOf(callable: object): Debugger.Location {
    return this.#inspect(
      callable,
      ({ internalProperties }) => internalProperties?.find(({ name }) => name === "[[FunctionLocation]]")?.value?.value,
    );
  }

  #privateValuesIn({ privateProperties = [] }: Properties): unknown[] {
    return privateProperties.map(({ value }) => this.#valueOf(value));
  }

  /** The inspector's handles are valid only within `read`. */
  #inspect<Value>(object: object, read: (properties: Properties) => Value): Value {
    this.#box.value = object;
    const { objectId } = this.#callOnBox("function () { return this.value; }");
    const request = { objectId, ownProperties: true, nonIndexedPropertiesOnly: true };
    try {
      return read(this.#inspector.ask<Properties>("Runtime.getProperties", request));
    } finally {
      this.#box.value = undefined;
      this.#inspector.ask("Runtime.releaseObjectGroup", { objectGroup: GROUP });
    }
  }

  #valueOf(remote: Runtime.RemoteObject | undefined): unknown {
    if (!remote) return undefined;
    const { objectId, value, unserializableValue } = remote;
    this.#callOnBox("function (value) { this.value = value; }", [{ objectId, value, unserializableValue }]);
    return this.#box.value;
  }

  #callOnBox(functionDeclaration: string, values: Runtime.CallArgument[] = []): Runtime.RemoteObject {
    const request = { objectId: this.#boxId, functionDeclaration, arguments: values, objectGroup: GROUP };
    return this.#inspector.ask<Runtime.CallFunctionOnReturnType>("Runtime.callFunctionOn", request).result;
  }
}

function obstacleIn(source: string, names: Set<string>): string | undefined {
  if (names.has("eval")) return "a call of `eval`";
  // The inspector does not list the `this` that an arrow function has captured.
  return ARROW.test(source) && (names.has("this") || names.has("super")) ? "an arrow function's `this`" : undefined;
}
