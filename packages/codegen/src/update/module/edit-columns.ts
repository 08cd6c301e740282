import type { ColumnOptions } from "@intake/core";
import { ts } from "ts-morph";
import { dataLiteral } from "../../draft/layout.js";
import { propertyName } from "../../draft/literal.js";
import { importOf } from "./imports.js";
import { append, removeProperties, valueOf } from "./lists.js";
import { type Property, propertiesOf } from "./shape.js";
import { bare, insertion, type ModuleSource, replacement, type Splice } from "./source.js";
import { styled } from "./style.js";
import type { Declared } from "./tables.js";

/** Options to set, by field key. One that is `undefined` is removed. */
export type ColumnEdits = ReadonlyMap<string, ColumnOptions>;

const entryCode = ([key, options]: [string, ColumnOptions]): string => `${propertyName(key)}: ${dataLiteral(options)}`;
const indented = (code: string): string => code.replace(/^/gm, "  ");
const columnsCode = (edits: ColumnEdits): string =>
  `columns: {\n${indented([...edits].map(entryCode).join(",\n"))},\n}`;

/** A list that only grows keeps the text of what it had, which may be a constant or have comments. */
function setValue(source: ModuleSource, property: Property, value: unknown): Splice[] {
  const old = valueOf(property);
  if (!old || !ts.isPropertyAssignment(property))
    return [replacement(property, `${property.name?.getText()}: ${styled(source, dataLiteral(value))}`)];
  const inner = bare(old);
  const items = (ts.isArrayLiteralExpression(inner) ? [...inner.elements] : [old]).map((it) => source.resolve(it));
  const grows = Array.isArray(value) && items.every((it, i) => ts.isStringLiteralLike(it) && it.text === value[i]);
  if (!grows) return [replacement(old, styled(source, dataLiteral(value)))];
  const added = value.slice(items.length).map(dataLiteral);
  if (ts.isArrayLiteralExpression(inner)) return append(source, inner, added);
  return [replacement(old, `[${[old.getText(), ...added.map((code) => styled(source, code))].join(", ")}]`)];
}

const codes = (given: [string, unknown][]): string[] => given.map(([name, it]) => `${name}: ${dataLiteral(it)}`);

function setOptions(source: ModuleSource, entry: Property, options: ColumnOptions): Splice[] {
  const value = valueOf(entry);
  const literal = value && bare(value);
  if (!literal) throw source.refusal(entry.getStart(), "This column's options are not a plain property.");
  if (!ts.isObjectLiteralExpression(literal)) {
    // Other columns may share these options, so they are overridden and not changed.
    const overrides = styled(source, codes(Object.entries(options)).join(", "), ["({", "})"]);
    return [replacement(entry, `${entry.name?.getText()}: { ...${value.getText()}, ${overrides} }`)];
  }
  return setProperties(source, literal, options);
}

function setProperties(source: ModuleSource, literal: ts.ObjectLiteralExpression, options: object): Splice[] {
  const { fields } = propertiesOf(source, literal);
  const spreads = literal.properties.some(ts.isSpreadAssignment);
  const splices: Splice[] = [];
  const added: [string, unknown][] = [];
  const removed: Property[] = [];
  for (const [name, next] of Object.entries(options)) {
    const own = fields.get(name)?.parent === literal ? fields.get(name) : undefined;
    // What a spread brings can only be overridden.
    if (next === undefined && !spreads) removed.push(...(own ? [own] : []));
    else if (own) splices.push(...setValue(source, own, next));
    else added.push([name, next]);
  }
  // A new option takes the place of one that goes, so that the commas around it stay right.
  const fresh = codes(added);
  const swaps = removed
    .splice(0, fresh.length)
    .map((old) => replacement(old, styled(source, fresh.shift() ?? "", ["({", "})"])));
  return [...splices, ...swaps, ...append(source, literal, fresh), ...removeProperties(source, literal, removed)];
}

function inLines({ newline, tab }: ModuleSource, code: string, indent = ""): string {
  return code.replace(/\n( *)/g, (_, spaces) => newline + indent + tab.repeat(spaces.length / 2));
}

const optionsCode = (source: ModuleSource, edits: ColumnEdits, indent?: string): string =>
  inLines(source, styled(source, `{\n${indented(columnsCode(edits))},\n}`), indent);

/** A bare zod object has nowhere to say how a file spells it, so it gets a Table. */
function addTable(source: ModuleSource, { name, row, pivot }: Declared, edits: ColumnEdits, from: string): Splice[] {
  const [define, imports] = importOf(source, "defineTable", from);
  const [open, close] = [`${define}(`, `, ${optionsCode(source, edits)})`];
  if (pivot || name === "default") return [...imports, insertion(row.getStart(), open), insertion(row.end, close)];
  const { newline, file } = source;
  let table = `${name[0].toLowerCase()}${name.slice(1)}Table`;
  while (source.constants.has(table) || source.imports.has(table)) table += "2";
  const last = file.statements[file.statements.length - 1];
  const lineEnd = last.end + source.text.slice(last.end).search(/\r?\n|$/);
  const type = ts.isIdentifier(row) && !source.constants.has(name) ? row.text : name;
  return [...imports, insertion(lineEnd, `${newline}${newline}export const ${table} = ${open}${type}${close};`)];
}

/** Sets options in a Table's `columns`, and writes whatever it lacks on the way there: the entry, `columns`, the Table. */
export function editColumns(
  source: ModuleSource,
  schema: Declared,
  edits: ColumnEdits,
  importFrom = "intake",
): Splice[] {
  if (edits.size === 0) return [];
  if (!schema.table) return addTable(source, schema, edits, importFrom);
  const [row, given] = schema.table.arguments;
  if (!given) return [insertion(row.end, `, ${optionsCode(source, edits, source.indentAt(schema.table.getStart()))}`)];

  const opaque = (node: ts.Node): Error =>
    source.refusal(node.getStart(), "The Table's columns are not written out in this file. List them in defineTable.");
  const options = propertiesOf(source, given);
  const listed = options.fields.get("columns");
  if (!options.literal || (!listed && hidesKeys(source, options.literal))) throw opaque(given);
  if (!listed) return append(source, options.literal, [columnsCode(edits)]);
  const value = valueOf(listed);
  const columns = value && propertiesOf(source, value);
  if (!columns?.literal) throw opaque(listed);

  const splices: Splice[] = [];
  const added: string[] = [];
  for (const [key, next] of edits) {
    const entry = columns.fields.get(key);
    if (entry) splices.push(...setOptions(source, entry, next));
    else added.push(entryCode([key, next]));
  }
  return [...splices, ...append(source, columns.literal, added)];
}

/** Sets a Table's own options. One that is `undefined` is removed. */
export function editTable(source: ModuleSource, { table, row }: Declared, options: object): Splice[] {
  const given = table?.arguments[1];
  if (table && !given) return [insertion(row.end, `, ${styled(source, dataLiteral(options))}`)];
  const literal = given && propertiesOf(source, given).literal;
  if (!literal) throw source.refusal(row.getStart(), "The Table's options are not written out here. Set them by hand.");
  return setProperties(source, literal, options);
}

/** Whether a literal spreads something whose keys cannot be seen, which a new key might override. */
export function hidesKeys(source: ModuleSource, literal: ts.ObjectLiteralExpression): boolean {
  return literal.properties.filter(ts.isSpreadAssignment).some(({ expression }) => {
    const inner = propertiesOf(source, expression).literal;
    return !inner || hidesKeys(source, inner);
  });
}
