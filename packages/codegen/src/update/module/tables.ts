import { ts } from "ts-morph";
import { shapeOf } from "./shape.js";
import type { ModuleSource } from "./source.js";

/** A schema that a module exports. */
export interface Declared {
  /** The export's name. */
  name: string;
  /** The type of a row. */
  row: ts.Expression;
  /** The call of `defineTable`, where there is one. */
  table?: ts.CallExpression;
  /** The call of `pivotLong`, where there is one. */
  pivot?: ts.CallExpression;
}

function exportsOf({ file }: ModuleSource): [name: string, value: ts.Expression][] {
  return file.statements.flatMap((statement): [string, ts.Expression][] => {
    if (ts.isExportAssignment(statement)) return [["default", statement.expression]];
    if (ts.isExportDeclaration(statement)) {
      const { exportClause: names, moduleSpecifier } = statement;
      if (moduleSpecifier || !names || !ts.isNamedExports(names)) return [];
      return names.elements.map(({ name, propertyName }) => [name.text, propertyName ?? name]);
    }
    if (!ts.isVariableStatement(statement)) return [];
    if (!statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    return statement.declarationList.declarations.flatMap(({ name, initializer }): [string, ts.Expression][] =>
      initializer ? [[name.getText(), initializer]] : [],
    );
  });
}

function declared(source: ModuleSource, name: string, node: ts.Expression): Declared {
  const call = source.resolve(node);
  if (!ts.isCallExpression(call) || call.arguments.length === 0) return { name, row: node };
  const [first] = call.arguments;
  const callee = source.calleeOf(call);
  if (callee === "pivotLong") return { ...declared(source, name, first), pivot: call };
  return callee === "defineTable" ? { name, row: first, table: call } : { name, row: node };
}

/** The Tables and zod objects that a module exports, in the order that a command prefers them. */
export function schemasOf(source: ModuleSource): Declared[] {
  const rank = ({ name, table, pivot }: Declared): number => (table || pivot ? 0 : 2) + (name === "default" ? 0 : 1);
  return exportsOf(source)
    .map(([name, value]) => declared(source, name, value))
    .filter(({ row, table, pivot }) => table || pivot || shapeOf(source, row))
    .sort((a, b) => rank(a) - rank(b));
}
