// Under `isolatedDeclarations` the compiler infers no export's type, so a module must write each one out.
import { ts } from "ts-morph";
import { wholeChainOf } from "./module/chain.js";
import { isOpaque, memberOf, RowTypes } from "./module/row-type.js";
import { type Property, shapeOf } from "./module/shape.js";
import { descendants, insertion, ModuleSource, replacement, type Splice } from "./module/source.js";
import { schemasOf } from "./module/tables.js";

/** Whether a tsconfig.json, one that it extends, or a project that it refers to, has `isolatedDeclarations`. */
export function needsWrittenTypes(tsconfig: string): boolean {
  // Only the options matter, and somebody's broken tsconfig.json must not stop a draft.
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  const read = (file: string) => ts.getParsedCommandLineOfConfigFile(file, undefined, host);
  const own = read(tsconfig);
  const others = own?.projectReferences?.map((it) => read(ts.resolveProjectReferencePath(it))) ?? [];
  return [own, ...others].some((it) => it?.options.isolatedDeclarations);
}

/** A zod object in a constant, and the type that the module declares for its rows. */
interface Row {
  constant: ts.VariableDeclaration;
  fields: Map<string, Property>;
  type: ts.TypeAliasDeclaration | ts.InterfaceDeclaration;
}

/** By the constant's name. The type is one that its annotation names or, with none, its namesake. */
function rowsOf(source: ModuleSource): Map<string, Row> {
  const types = source.file.statements.filter((it) => ts.isTypeAliasDeclaration(it) || ts.isInterfaceDeclaration(it));
  const rows = new Map<string, Row>();
  for (const [name, value] of source.constants) {
    const constant = value.parent as ts.VariableDeclaration;
    const named = descendants(constant.type ?? constant.name).flatMap((it) => (ts.isIdentifier(it) ? it.text : []));
    const [type] = named.flatMap((word) => types.filter((it) => it.name.text === word));
    const fields = shapeOf(source, value)?.fields;
    if (type && fields && !wholeChainOf(source, value).links.some(isOpaque)) rows.set(name, { constant, fields, type });
  }
  return rows;
}

/** Gives a type to each Table of these rows, but for those that `known` has. */
function tableTypes(source: ModuleSource, rows: Map<string, Row>, known?: ModuleSource): Splice[] {
  const nodes = descendants(source.file);
  const name = nodes.some((it) => ts.isIdentifier(it) && it.text === "Table") ? "TableOf" : "Table";
  const splices = schemasOf(source).flatMap(({ name: table, row, table: call }) => {
    const type = rows.get(row.getText())?.type.name.text;
    if (!type || !call || !ts.isVariableDeclaration(call.parent) || known?.constants.has(table)) return [];
    return insertion(call.parent.name.end, `: ${name}<${type}, keyof ${type}>`);
  });
  const sibling = nodes.filter(ts.isImportSpecifier).find((it) => (it.propertyName ?? it.name).text === "defineTable");
  if (!sibling || splices.length === 0) return [];
  return [insertion(sibling.end, name === "Table" ? ", type Table" : `, type Table as ${name}`), ...splices];
}

/** A fresh draft with the type of each export written out, so that it compiles under `isolatedDeclarations`. */
export function withWrittenTypes(draft: string): string {
  const source = new ModuleSource(draft, "draft");
  const rows = rowsOf(source);
  const splices = [...rows].flatMap(([name, { constant, fields, type }]) => [
    insertion(constant.name.end, `: z.ZodObject<{\n  [key in keyof ${name}]-?: z.ZodType<${name}[key]>;\n}>`),
    replacement((type as ts.TypeAliasDeclaration).type, new RowTypes(source).object(fields, "")),
  ]);
  // An imported object has no type here to name.
  const senders = schemasOf(source).flatMap(({ row, table }) =>
    table && source.imports.has(row.getText()) && ts.isVariableDeclaration(table.parent)
      ? insertion(table.parent.name.end, `: ReturnType<typeof defineTable<typeof ${row.getText()}>>`)
      : [],
  );
  return source.edited([...splices, ...senders, ...tableTypes(source, rows)]);
}

/** Makes some edits, and has the types that a module writes out follow the fields that they change. */
export function editedWithTypes(before: ModuleSource, edits: readonly Splice[]): string {
  const after = new ModuleSource(before.edited(edits), before.name);
  const earlier = rowsOf(before);
  const rows = new Map([...rowsOf(after)].filter(([, { constant }]) => constant.type));
  const splices = [...rows].flatMap(([name, { fields, type }]) => {
    const list = ts.isInterfaceDeclaration(type) ? type : type.type;
    const last = (ts.isInterfaceDeclaration(list) || ts.isTypeLiteralNode(list)) && list.members.at(-1);
    if (!last) return [];
    const indent = after.indentAt(last.getStart());
    const added: string[] = [];
    const changes = [...fields].flatMap(([key, property]) => {
      const [written, old] = [memberOf(type, key), earlier.get(name)?.fields.get(key)];
      const member = new RowTypes(after).member(property, indent, written);
      if (!old) added.push(after.newline + indent + member);
      const isChanged = old && written && member !== new RowTypes(before).member(old, indent, written);
      return isChanged ? replacement(written, member) : [];
    });
    // A comment at the end of the last member's line stays with it.
    const end = ts.getTrailingCommentRanges(after.text, last.end)?.at(-1)?.end ?? last.end;
    return [...changes, insertion(end, added.join(""))];
  });
  return after.edited([...splices, ...tableTypes(after, rows, before)]);
}
