// What a source file imports and exports, read from its syntax tree.
import { dirname, join } from "node:path/posix";
import { type Argument, parseSync, Visitor } from "oxc-parser";
import { read } from "./checkout.ts";

/** The specifiers of imports, re-exports, `import()`, `require()` and `require.resolve()`, those of types included. */
export function specifiersIn(path: string, text: string): string[] {
  const specifiers: string[] = [];
  const note = (source: Argument | null | undefined): void => {
    if (source?.type === "Literal" && typeof source.value === "string") specifiers.push(source.value);
    if (source?.type === "TemplateLiteral" && source.quasis.length === 1) specifiers.push(source.quasis[0].value.raw);
  };
  new Visitor({
    ImportDeclaration: ({ source }) => note(source),
    ImportExpression: ({ source }) => note(source),
    ExportAllDeclaration: ({ source }) => note(source),
    ExportNamedDeclaration: ({ source }) => note(source),
    TSImportType: ({ source }) => note(source),
    CallExpression: ({ callee, arguments: [first] }) => {
      if (/^require(\.resolve)?$/.test(text.slice(callee.start, callee.end))) note(first);
    },
  }).visit(parseSync(path, text).program);
  return specifiers;
}

/** The names that a module exports, those of types included. */
export function exportsOf(path: string): string[] {
  return parseSync(path, read(path))
    .module.staticExports.flatMap(({ entries }) => entries)
    .flatMap(({ exportName, moduleRequest }) => {
      if (exportName.name !== null) return [exportName.name];
      return moduleRequest ? exportsOf(join(dirname(path), moduleRequest.value)) : [];
    });
}
