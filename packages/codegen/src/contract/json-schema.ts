import { isPlainObject } from "@intake/core/cells";
import { quote } from "@intake/core/wording";
import { z } from "zod";
import { type Contract, narrow, type Terms } from "./contract.js";

type Schema = Record<string, unknown>;

/** Keywords that are no rule. */
const ANNOTATION =
  /^(?:\$.*|x-.*|id|title|description|examples?|deprecated|readOnly|writeOnly|definitions|content\w+)$/;
/** References can make a small schema stand for a vast one. */
const MOST_SHAPES = 50_000;

const TYPES: Record<string, Partial<Terms>> = {
  string: { type: "text" },
  integer: { type: "integer" },
  number: { type: "number" },
  boolean: { type: "boolean" },
  array: { type: "array" },
  object: { type: "object" },
};

const FORMATS: Record<string, Partial<Terms>> = {
  email: { type: "email" },
  uri: { type: "url" },
  uuid: { type: "uuid" },
  date: { type: "date" },
  // It may have a zone, which z.iso.time() refuses.
  time: {
    type: "text",
    patterns: [String.raw`^(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?(?:[Zz]|[+-]\d\d:[0-5]\d)?$`],
  },
  "date-time": { type: "datetime", zones: { offset: true } },
  decimal: { type: "decimal" },
  int64: { type: "bigint", precision: 19 },
  int32: {},
  double: {},
  float: {},
};

/** The types that zod, and `intake export`, state by a pattern. */
function typeOfPattern(pattern: string): Partial<Terms> | undefined {
  const zoned = [{}, { offset: true }, { local: true }, { local: true, offset: true }] as const;
  const known: [z.ZodType, Partial<Terms>][] = [
    [z.email(), { type: "email" }],
    [z.uuid(), { type: "uuid", versioned: true }],
    [z.guid(), { type: "uuid" }],
    [z.iso.date(), { type: "date" }],
    [z.iso.time(), { type: "time" }],
    ...zoned.map((zones): [z.ZodType, Partial<Terms>] => [z.iso.datetime(zones), { type: "datetime", zones }]),
  ];
  const [, digits, more, places = "0"] =
    /^\^-\?\(\?:0\|\[1-9\]\\d(\*|\{0,(\d+)\})\)(?:\\\.\\d\{(\d+)\})?\$$/.exec(pattern) ?? [];
  if (digits) return { type: "decimal", scale: +places, precision: more ? +more + 1 + +places : undefined };
  if (pattern === String.raw`^-?(?:0|[1-9]\d*)(?:\.\d+)?$`) return { type: "decimal" };
  return known.find(([type]) => z.toJSONSchema(type).pattern === pattern)?.[1];
}

const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

/** Reads one JSON Schema of any draft, with its local references. */
class SchemaReader {
  private shapes = 0;

  constructor(private readonly root: Schema) {}

  private target(reference: string): unknown {
    if (!/^#(?:\/|$)/.test(reference)) return undefined;
    const steps = reference.split("/").slice(1);
    const keys = steps.map((step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~"));
    return keys.reduce<unknown>((at, key) => (at as Schema | undefined)?.[key], this.root);
  }

  /** The schemas that all hold of a value: this one, what it refers to, and its `allOf`. */
  private parts(schema: unknown, within: readonly unknown[], leftOut: string[]): Schema[] {
    if (!isPlainObject(schema)) return [];
    if (within.includes(schema) || ++this.shapes > MOST_SHAPES) {
      leftOut.push("a schema that holds itself, or is too large");
      return [];
    }
    const target = typeof schema.$ref === "string" ? this.target(schema.$ref) : true;
    if (target === undefined) leftOut.push(`the reference ${quote(schema.$ref)}`);
    return [...[target, ...listOf(schema.allOf)].flatMap((it) => this.parts(it, [...within, schema], leftOut)), schema];
  }

  shape(schema: unknown, within: readonly unknown[] = []): Terms {
    const leftOut: string[] = [];
    const parts = this.parts(schema, within, leftOut);
    const inside = [...within, ...parts];
    const all: Schema = Object.assign({}, ...parts);
    const forms = listOf(all.anyOf ?? all.oneOf) as Schema[];
    const named = listOf(all.type ?? (all.properties && "object"));
    const types = named.filter((it) => it !== "null");
    const real = forms.filter((it) => it?.type !== "null");
    const nullable = named.includes("null") || all.nullable === true || real.length < forms.length;

    const { anyOf, oneOf, $ref, allOf, ...own } = all;
    let shape: Terms;
    if (real.length === 1 && types.length === 0) shape = this.shape({ allOf: real, ...own }, inside);
    else if (types.length > 1 || (real.length > 1 && types.length === 0)) {
      const each = types.length > 1 ? types.map((type) => ({ ...own, type, default: undefined })) : real;
      shape = { type: "union", variants: each.map((it) => this.shape(it, inside)), leftOut: [] };
    } else {
      shape = { type: "unknown", ...(Object.hasOwn(TYPES, String(types[0])) && TYPES[String(types[0])]), leftOut: [] };
      if (real.length > 0) leftOut.push(anyOf ? "anyOf" : "oneOf");
      for (const part of parts) this.addRules(shape, part, inside);
      this.addFields(shape, parts, inside);
    }
    const description = typeof all.description === "string" ? all.description : shape.description;
    return {
      ...shape,
      nullable: nullable || shape.nullable,
      default: all.default ?? shape.default,
      description,
      leftOut: [...leftOut, ...shape.leftOut],
    };
  }

  private addFields(shape: Terms, parts: Schema[], within: readonly unknown[]): void {
    const properties = parts.flatMap(({ properties }) => Object.entries(isPlainObject(properties) ? properties : {}));
    if (shape.type !== "object" || properties.length === 0) return;
    const required = new Set(parts.flatMap((part) => listOf(part.required)));
    const byName = new Map<string, unknown[]>();
    for (const [name, schema] of properties) byName.set(name, [...(byName.get(name) ?? []), schema]);
    shape.fields = [...byName].map(([name, allOf]) => {
      const { title } = (allOf.at(-1) ?? {}) as Schema;
      const own = { name, title: typeof title === "string" ? title : undefined, optional: !required.has(name) };
      return { ...this.shape({ allOf }, within), ...own };
    });
  }

  private addRules(shape: Terms, schema: Schema, within: readonly unknown[]): void {
    for (const [keyword, value] of Object.entries(schema)) {
      const side = /^(?:exclusiveM|m)in/.test(keyword) ? "min" : "max";
      switch (keyword) {
        case "minimum":
        case "maximum":
        case "exclusiveMinimum":
        case "exclusiveMaximum": {
          // In draft 4, exclusiveMinimum is a flag on minimum. The bounds of a safe integer are z.int()'s own.
          const exclusive = keyword[0] === "e" || schema[`exclusiveM${keyword.slice(1)}`] === true;
          if (typeof value !== "boolean" && Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER)
            narrow(shape, side, { value: String(value), exclusive });
          break;
        }
        case "minLength":
        case "maxLength":
        case "minItems":
        case "maxItems":
          shape[`${side}Length`] = Math[side === "min" ? "max" : "min"](
            Number(value),
            shape[`${side}Length`] ?? Number(value),
          );
          break;
        case "multipleOf":
          shape.multipleOf = Number(value);
          break;
        case "const":
        case "enum": {
          const members = keyword === "enum" ? listOf(value) : [value];
          shape.members = members.filter((it) => it !== null);
          shape.nullable ||= members.includes(null);
          if (shape.type === "unknown" && shape.members.every((it) => typeof it === "string")) shape.type = "text";
          break;
        }
        case "pattern": {
          const known = typeOfPattern(String(value));
          Object.assign(shape, known ?? { patterns: [...(shape.patterns ?? []), String(value)] });
          break;
        }
        case "format":
          if (!Object.hasOwn(FORMATS, String(value))) shape.leftOut.push(`the format ${quote(value)}`);
          else if (!typeOfPattern(String(schema.pattern))) {
            const { patterns = [], ...terms } = FORMATS[String(value)];
            Object.assign(shape, terms, { patterns: [...(shape.patterns ?? []), ...patterns] });
          }
          break;
        case "items":
        case "additionalProperties":
          if (Array.isArray(value)) shape.leftOut.push("the type of each item by its place");
          else if (isPlainObject(value)) shape.items = this.shape(value, within);
          break;
        default:
          if (
            !ANNOTATION.test(keyword) &&
            !/^(?:type|nullable|default|properties|required|(?:all|any|one)Of)$/.test(keyword)
          )
            shape.leftOut.push(`${keyword}: ${quote(value)}`);
      }
    }
  }
}

/** The contract of a JSON Schema of one row, or of an array of rows. Undefined where it describes neither. */
export function jsonSchemaContract(schema: Schema, file: { name: string; from: string }): Contract | undefined {
  const whole = new SchemaReader(schema).shape(schema);
  const { fields, leftOut } = (whole.type === "array" && whole.items) || whole;
  const closed = ((schema.items ?? schema) as Schema).additionalProperties === false;
  return fields && { ...file, fields, namesAreKeys: true, unique: [], closed, leftOut };
}
