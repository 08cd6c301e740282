import { ts } from "ts-morph";
import { type Chain, type Link, makerOf, wholeChainOf } from "./chain.js";
import { familyOf } from "./edit-type.js";
import { keyOf, valueOf } from "./lists.js";
import { type Property, shapeOf } from "./shape.js";
import { descendants, type ModuleSource } from "./source.js";

/** The members of a union type, as text. */
type Options = string[];

const PRIMITIVES = new Map([
  ...["string", "number", "boolean", "bigint", "Date", "null", "unknown"].map((it): [string, string] => [it, it]),
  ["decimal", "string"],
  ["int64", "bigint"],
]);
const ADDED = new Map([
  ["nullable", ["null"]],
  ["optional", ["undefined"]],
  ["nullish", ["null", "undefined"]],
]);
const OPAQUE = ["transform", "pipe", "and", "readonly", "partial", "pick", "omit", "extract", "exclude"];

/** Whether a method's result does not show in the text. */
export const isOpaque = ({ name }: Link): boolean => OPAQUE.includes(name);

const union = (options: Options): string => [...new Set(options)].join(" | ") || "never";
const listOf = (options: Options): string => (options.length > 1 ? `(${union(options)})[]` : `${union(options)}[]`);

/** The member of a written type that has a key, also where that type is inside a union or an array. */
export function memberOf(written: ts.Node | undefined, key: string): ts.PropertySignature | undefined {
  const owner = written && descendants(written).find((it) => ts.isTypeLiteralNode(it) || ts.isInterfaceDeclaration(it));
  return owner?.members.filter(ts.isPropertySignature).find((it) => keyOf(it) === key);
}

function writtenOptions(written: ts.PropertySignature | undefined): Options {
  const { type, questionToken } = written ?? {};
  const options = type ? (ts.isUnionTypeNode(type) ? type.types : [type]).map((it) => it.getText()) : ["unknown"];
  return questionToken ? [...options, "undefined"] : options;
}

/** Says in TypeScript what zod types give. Where only the compiler could tell, the type that is written stays. */
export class RowTypes {
  constructor(private readonly source: ModuleSource) {}

  /** A field as a member of an object type, on a line with this indent. */
  member(property: Property, indent: string, written?: ts.PropertySignature): string {
    const type = valueOf(property) as ts.Expression;
    const options = this.options(type, indent, written) ?? this.widened(type, writtenOptions(written), indent);
    const mark = options.includes("undefined") ? "?" : "";
    return `${property.name?.getText()}${mark}: ${options.includes("unknown") ? "unknown" : union(options)};`;
  }

  object(fields: Map<string, Property>, indent: string, written?: ts.Node): string {
    const { newline, tab } = this.source;
    const lines = [...fields].map(([key, it]) => indent + tab + this.member(it, indent + tab, memberOf(written, key)));
    return ["{", ...lines, `${indent}}`].join(lines.length > 0 ? newline : "");
  }

  /** A written type, with what the methods at the end of a chain add to it. */
  private widened(type: ts.Expression, written: Options, indent: string): Options {
    const { links } = wholeChainOf(this.source, type);
    const last = links.findLastIndex(({ name }) => name === "array" || OPAQUE.includes(name));
    return links.slice(last + 1).reduce((options, link) => this.after(link, options, indent) ?? options, written);
  }

  private options(type: ts.Expression, indent: string, written?: ts.Node): Options | undefined {
    const chain = wholeChainOf(this.source, type);
    const fields = shapeOf(this.source, type)?.fields;
    const start = fields ? [this.object(fields, indent, written)] : this.start(chain, indent, written);
    return chain.links.reduce((options, link) => options && this.after(link, options, indent), start);
  }

  private after({ name, call }: Link, options: Options, indent: string): Options | undefined {
    if (OPAQUE.includes(name)) return undefined;
    if (name === "array") return [listOf(options)];
    if (name === "default") return options.filter((it) => it !== "undefined");
    const added = name === "or" ? this.options(call.arguments[0], indent) : (ADDED.get(name) ?? []);
    return added && [...options, ...added];
  }

  /** What the function that a chain starts with gives. */
  private start(chain: Chain, indent: string, written?: ts.Node): Options | undefined {
    const { name, argument } = makerOf(this.source, chain);
    const primitive = PRIMITIVES.get(familyOf(this.source, chain) ?? "");
    if (primitive || !argument) return primitive ? [primitive] : undefined;
    const given = this.source.resolve(argument);
    const items = ts.isArrayLiteralExpression(given) ? given.elements.map((it) => this.source.resolve(it)) : [given];
    if (name === "enum" || name === "literal") {
      const texts = items.map((it) => it.getText());
      return texts.every((it) => /^(?:["'\d-]|(?:true|false|null)$)/.test(it)) ? texts : undefined;
    }
    const types = name === "record" ? (chain.root as ts.CallExpression).arguments.slice(1, 2) : items;
    const each = types.map((it) => this.options(it, indent, written));
    if (!each.every((it) => it !== undefined)) return undefined;
    const inner = each.flat();
    if (name === "union") return inner;
    return name === "array" ? [listOf(inner)] : name === "record" ? [`Record<string, ${union(inner)}>`] : undefined;
  }
}
