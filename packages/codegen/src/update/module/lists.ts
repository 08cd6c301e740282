// Edits of object and array literals that follow the layout which the literal already has.
import { ts } from "ts-morph";
import { insertion, type ModuleSource, type Splice } from "./source.js";
import { styled } from "./style.js";

type List = ts.ObjectLiteralExpression | ts.ArrayLiteralExpression;

const itemsOf = (list: List): ts.NodeArray<ts.Node> =>
  ts.isObjectLiteralExpression(list) ? list.properties : list.elements;

/** The key of a property, unless it is a spread or is computed. */
export function keyOf({ name }: { name?: ts.PropertyName }): string | undefined {
  const key = name && ts.isComputedPropertyName(name) ? name.expression : name;
  if (!key || (key !== name && !ts.isStringLiteralLike(key))) return undefined;
  return (key as ts.Identifier).text;
}

/** What a property is set to, unless it is a method or a getter. */
export function valueOf(property: ts.ObjectLiteralElementLike): ts.Expression | undefined {
  if (ts.isShorthandPropertyAssignment(property)) return property.name;
  return ts.isPropertyAssignment(property) ? property.initializer : undefined;
}

/** Lines that are indented by two spaces a level, each on a new line in the module's own indentation. */
function laidOut({ newline, tab }: ModuleSource, code: string, indent: string): string {
  const reindent = (line: string): string => line.replace(/^(?: {2})+/, (spaces) => tab.repeat(spaces.length / 2));
  return code
    .split("\n")
    .map((line) => newline + indent + reindent(line))
    .join("");
}

/** Adds items at the end of a list. Each is code with no comma after it, and may have comment lines above it. */
export function append(source: ModuleSource, list: List, added: readonly string[]): Splice[] {
  if (added.length === 0) return [];
  const items = itemsOf(list);
  const last = items.at(-1);
  const isObject = ts.isObjectLiteralExpression(list);
  const codes = added.map((code) => styled(source, code, isObject ? ["({", "})"] : ["[", "]"]));
  const close = list.end - 1;
  const spread = source.startsLine(close);
  if (!spread && codes.every((code) => !code.includes("\n"))) {
    const pad = isObject ? " " : "";
    return [last ? insertion(last.end, `, ${codes.join(", ")}`) : insertion(close, pad + codes.join(", ") + pad)];
  }
  const outer = source.indentAt(close);
  const leader = items.findLast((item) => source.startsLine(item.getStart()));
  const indent = leader ? source.indentAt(leader.getStart()) : outer + source.tab;
  const comma = !last || items.hasTrailingComma ? "," : "";
  const lines = laidOut(source, codes.join(",\n") + comma, indent);
  const separator = last && !items.hasTrailingComma ? [insertion(last.end, ",")] : [];
  if (!spread)
    return [...separator, insertion(source.text.slice(0, close).trimEnd().length, lines + source.newline + outer)];
  // After any comment that ends the last line, which belongs to the item before it.
  const lineEnd = source.lineStart(close) - (source.text[source.lineStart(close) - 2] === "\r" ? 2 : 1);
  return [...separator, insertion(lineEnd, lines)];
}

/** Removes a stretch of text, and its lines where nothing else is on them. */
export function removal(source: ModuleSource, start: number, end: number): Splice {
  const rest = /^[ \t]*(?:\r?\n|$)/.exec(source.text.slice(end))?.[0];
  if (rest !== undefined && source.startsLine(start)) {
    const from = start - source.indentAt(start).length;
    return { start: from, end: end + rest.length, text: "" };
  }
  return {
    start: start - (/[ \t]*$/.exec(source.text.slice(source.lineStart(start), start))?.[0].length ?? 0),
    end,
    text: "",
  };
}

/** Removes properties, each with its comma. */
export function removeProperties(
  source: ModuleSource,
  { properties }: ts.ObjectLiteralExpression,
  gone: readonly ts.Node[],
): Splice[] {
  const commaAfter = ({ end }: ts.Node): string => /^\s*,/.exec(source.text.slice(end))?.[0] ?? "";
  const splices = gone.map((node) => removal(source, node.getStart(), node.end + commaAfter(node).length));
  const last = properties.findLast((property) => !gone.includes(property));
  if (!last || properties.hasTrailingComma) return splices;
  return [...splices, { start: last.end, end: last.end + commaAfter(last).length, text: "" }].filter(
    (it) => it.end > it.start,
  );
}

/** Puts comment lines directly above a node, and gives the node a line of its own if it has none. */
export function commentAbove(source: ModuleSource, node: ts.Node, lines: readonly string[]): Splice {
  const start = node.getStart();
  const ownLine = source.startsLine(start);
  const lineBreak = source.newline + source.indentAt(start) + (ownLine ? "" : source.tab);
  const text = lines.map((line) => line + lineBreak).join("");
  if (ownLine) return insertion(start, text);
  return { start: source.text.slice(0, start).trimEnd().length, end: start, text: lineBreak + text };
}
