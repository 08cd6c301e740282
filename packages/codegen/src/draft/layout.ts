// Lays code out as Biome and Prettier do by default, so that formatting a fresh draft changes nothing.
import stringWidth from "string-width";
import { propertyName, stringLiteral } from "./literal.js";

const WIDTH = 80;
export const INDENT = "  ";

/** The few kinds of expression that a draft has. A string is a literal. */
export type Code = string | Call | List | ObjectCode;

/** `z.int()` or `decimal()`, and then perhaps `.nullable()`. */
export interface Call {
  name: string;
  args: Code[];
  modifier?: string;
}

export interface List {
  items: Code[];
}

export interface ObjectCode {
  properties: Property[];
  /** It has a line for each property even where one line would do. */
  open?: boolean;
}

export interface Property {
  key: string;
  value: Code;
  comments?: string[];
}

export const call = (name: string, ...args: Code[]): Call => ({ name, args });

/** Code among data: the name of one of the module's constants, or a function that gives a literal. */
export class Identifier {
  constructor(readonly name: string) {}
}

/** JSON as code. A key whose value is `undefined` is left out. */
export function dataCode(value: object): ObjectCode;
export function dataCode(value: unknown): Code;
export function dataCode(value: unknown): Code {
  if (typeof value === "string") return stringLiteral(value);
  if (value instanceof Identifier) return value.name;
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return { items: value.map((item: unknown) => dataCode(item)) };
  if (typeof value !== "object" || value === null) return String(value);
  const entries = Object.entries(value as Record<string, unknown>).filter(([, it]) => it !== undefined);
  return { properties: entries.map(([key, it]) => ({ key, value: dataCode(it) })) };
}

/** JSON as code on one line. */
export const dataLiteral = (value: unknown): string => flat(dataCode(value));

/** An expression on one line, without its comments. */
export function flat(code: Code): string {
  if (typeof code === "string") return code;
  if ("items" in code) return `[${code.items.map(flat).join(", ")}]`;
  if ("name" in code)
    return `${code.name}(${code.args.map(flat).join(", ")})${code.modifier ? `.${code.modifier}()` : ""}`;
  const properties = code.properties.map(({ key, value }) => `${propertyName(key)}: ${flat(value)}`);
  return properties.length > 0 ? `{ ${properties.join(", ")} }` : "{}";
}

function mustBreak(code: Code): boolean {
  if (typeof code === "string") return false;
  if ("properties" in code) return !!code.open;
  return ("items" in code ? code.items : code.args).some(mustBreak);
}

const fits = (line: string): boolean => stringWidth(line) <= WIDTH;

/** What stays on the first line of a broken chain: `z.iso` of `z.iso.date`, and all of a plain function's call. */
const chainStart = (code: Call): string =>
  code.name.includes(".") ? code.name.replace(/\.\w+$/, "") : flat({ ...code, modifier: undefined });

function callLines(code: Call, indent: string, before: string, after: string): string[] {
  const { name, args, modifier } = code;
  if (!modifier) return argumentLines(args, indent, `${before}${name}(`, `)${after}`);
  const inner = indent + INDENT;
  const method = name.includes(".") ? argumentLines(args, inner, `.${name.replace(/^.*\./, "")}(`, ")") : [];
  return [indent + before + chainStart(code), ...method, `${inner}.${modifier}()${after}`];
}

function argumentLines(args: Code[], indent: string, before: string, after: string): string[] {
  if (!args.some(mustBreak)) {
    const line = `${indent}${before}${args.map(flat).join(", ")}${after}`;
    if (args.length === 0 || fits(line)) return [line];
  }
  const [only] = args;
  const hugs = typeof only !== "string" && !("name" in only) && fits(`${indent}${before}{`);
  if (hugs) return linesOf(only, indent, before, after);
  return [indent + before, ...args.flatMap((arg) => linesOf(arg, indent + INDENT, "", ",")), indent + after];
}

/** An expression, with `before` ahead of it on its first line and `after` behind it on its last. */
export function linesOf(code: Code, indent: string, before: string, after: string): string[] {
  if (typeof code === "string" || !mustBreak(code)) {
    const line = `${indent}${before}${flat(code)}${after}`;
    if (typeof code === "string" || fits(line)) return [line];
  }
  if ("name" in code) return callLines(code, indent, before, after);
  const inner = indent + INDENT;
  if ("items" in code) {
    return [
      `${indent}${before}[`,
      ...code.items.flatMap((item) => linesOf(item, inner, "", ",")),
      `${indent}]${after}`,
    ];
  }
  return [`${indent}${before}{`, ...code.properties.flatMap((it) => propertyLines(it, inner)), `${indent}}${after}`];
}

/** The least that a value puts on the line of its key. */
function headOf(code: Code): string {
  if (typeof code === "string") return `${code},`;
  if (!("name" in code)) return "{";
  // Formatters do not break a chain as short as `decimal().nullable()`.
  if (!code.name.includes(".") && code.args.length === 0) return `${flat(code)},`;
  if (code.modifier) return chainStart(code);
  return code.args.length > 0 ? `${code.name}(` : `${flat(code)},`;
}

/** A property with its comments. A value that has no room beside its key goes below it, unless the key is tiny. */
export function propertyLines({ key, value, comments = [] }: Property, indent: string): string[] {
  const name = `${propertyName(key)}:`;
  const moves = !fits(`${indent}${name} ${headOf(value)}`) && stringWidth(name) > 2 * INDENT.length + 1;
  const code = moves
    ? [indent + name, ...linesOf(value, indent + INDENT, "", ",")]
    : linesOf(value, indent, `${name} `, ",");
  return [...comments.map((comment) => indent + comment), ...code];
}
