// What one Table has in common with others. An update for one sender must leave all of that alone.
import { ts } from "ts-morph";
import { valueOf } from "./lists.js";
import { type Property, propertiesOf } from "./shape.js";
import { descendants, type ModuleSource } from "./source.js";
import { type Declared, schemasOf } from "./tables.js";

/** Whether a name stands for a constant, and is not the key of a property. */
const isUse = (node: ts.Node): node is ts.Identifier =>
  ts.isIdentifier(node) &&
  ((node.parent as ts.NamedDeclaration).name !== node || ts.isShorthandPropertyAssignment(node.parent));

/**
 * Tells whether a part of a module is used by another Table than `own`: one of the module's, or one elsewhere that is
 * built on the exports called `imported`.
 */
export function sharedParts(source: ModuleSource, own: Declared, imported: readonly string[] = []) {
  const schemas = schemasOf(source);
  const tables = new Set<ts.Node | undefined>(schemas.map(({ table }) => table));
  const shared = new Set<ts.Node>();
  const visit = (root: ts.Node): void => {
    if (shared.has(root)) return;
    shared.add(root);
    for (const { text } of descendants(root).filter(isUse)) {
      const value = source.constants.get(text);
      // A reference to a Table shares nothing of its text.
      if (value && !tables.has(source.resolve(value))) visit(value);
    }
  };
  for (const { name, table, row } of own.table ? schemas : []) {
    if (table ? table !== own.table : imported.includes(name) || imported.includes("*")) visit(table ?? row);
  }
  return (node: ts.Node): boolean => !!ts.findAncestor(node, (it) => shared.has(it));
}

/** A Table's `columns`, and each entry of it, as far as the module writes them out. */
export function columnSites(
  source: ModuleSource,
  { table }: Declared,
): { holder?: ts.Node; entries: Map<string, Property> } {
  const given = table?.arguments[1];
  const options = given && propertiesOf(source, given);
  const listed = options?.fields.get("columns");
  const value = listed && valueOf(listed);
  const columns = value && propertiesOf(source, value);
  return { holder: columns?.literal ?? options?.literal, entries: columns?.fields ?? new Map() };
}
