import type { z } from "zod";
import { type Definition, definitionOf } from "./definition.js";

/** The types of cells, by the names that a profile shows. Each has its module in `types/`. */
export type TypeName =
  | "text"
  | "email"
  | "url"
  | "uuid"
  | "integer"
  | "number"
  | "bigint"
  | "decimal"
  | "boolean"
  | "enum"
  | "date"
  | "datetime"
  | "time"
  | "instant"
  | "object"
  | "array"
  | "union"
  | "unknown";

/** A field's type, with all text called `string`, as zod calls it. `unknown` is passed on as it is. */
export type FieldKind = Exclude<TypeName, "text" | "email" | "url" | "uuid"> | "string";

/** Types whose cells look alike and take the same options. An address is an email or a URL. */
export type Family = "number" | "date" | "boolean" | "address" | "text";

const EMPTY_USES = ["preprocess", "literal", "transform"] as const;

/** What Intake needs to know of one zod type. `decimal`, `date`, `datetime` and `time` are strings, and `instant` is a `Date`. */
export interface Field {
  key: string;
  kind: FieldKind;
  nullable: boolean;
  /** The key may be absent. */
  optional: boolean;
  /** An absent value becomes a default. */
  defaulted: boolean;
  /** The type has a `.catch()`, which also stands in for a cell that does not decode. */
  caught: boolean;
  /** @internal What may have a use for empty text: a function before the type, a literal, or a function after it. */
  empty?: (typeof EMPTY_USES)[number];
  schema: z.core.$ZodType;
  /** A string format, such as `email` or `uuid`. */
  format?: string;
  /** A time's digits after the seconds, or -1 for no seconds. For a `decimal`, the most digits that it has in all. */
  precision?: number;
  /** A `decimal`'s places after the point, where they are fixed. */
  scale?: number;
  /** The least and the most that a `decimal` may be. */
  min?: string;
  max?: string;
  /** Whether a `datetime` may be local, and whether it may have an offset other than `Z`. */
  zones?: { local: boolean; offset: boolean };
  /** An enum's or literal's members. */
  values?: unknown[];
  /** An object's fields, a union's options, or an array's one item. */
  fields?: Field[];
  /** The values of a record, or of an object's `catchall`, whose keys are data. */
  rest?: Field;
  /** What an object's own type does with unknown keys, if it does not strip them. */
  extras?: "keep" | "error";
}

const INTEGER_FORMATS = new Set(["safeint", "int32", "uint32"]);
const SIMPLE_KINDS: Record<string, FieldKind> = {
  bigint: "bigint",
  boolean: "boolean",
  date: "instant",
  template_literal: "string",
  tuple: "array",
};

/** Formats are read from the definitions, because a later `.regex()` overwrites the schema's own `format`. */
function formatted(definition: Definition, wanted: (format: string) => boolean): Definition | undefined {
  const all = [definition, ...(definition.checks ?? []).map(definitionOf)];
  return all.find(({ format }) => format !== undefined && wanted(format));
}

function stringShape(definition: Definition): Partial<Field> {
  if (definition.decimal) return { kind: "decimal", ...definition.decimal };
  const found = formatted(definition, (format) => format !== "regex");
  const precision = found?.precision ?? undefined;
  if (found?.format === "datetime") {
    return { kind: "datetime", precision, zones: { local: !!found.local, offset: !!found.offset } };
  }
  if (found?.format === "date" || found?.format === "time") return { kind: found.format, precision };
  const isEmpty = definition.checks?.map(definitionOf).some(({ length, maximum }) => (length ?? maximum) === 0);
  return { kind: "string", format: found?.format, empty: isEmpty ? "literal" : undefined };
}

type Side = "input" | "output";

function shapeOf(schema: z.core.$ZodType, side: Side, parents: z.core.$ZodType[]): Partial<Field> {
  // A recursive type is followed once. Below that its values pass as they are, and zod still checks them.
  if (parents.includes(schema)) return { kind: "unknown" };
  const definition = definitionOf(schema);
  const path = [...parents, schema];
  const of = (inner: z.core.$ZodType | undefined): Partial<Field> => (inner ? shapeOf(inner, side, path) : {});
  const child = (key: string, inner: z.core.$ZodType): Field => build(key, inner, side, path);

  switch (definition.type) {
    case "nullable":
      return { ...of(definition.innerType), nullable: true };
    case "optional":
      return { ...of(definition.innerType), optional: true };
    case "nonoptional":
      return { ...of(definition.innerType), optional: false };
    case "default":
    case "prefault":
      return { ...of(definition.innerType), optional: side === "input", defaulted: true, empty: undefined };
    case "catch":
      return { ...of(definition.innerType), caught: true };
    case "readonly":
      return of(definition.innerType);
    case "lazy":
      return of(definition.getter?.());
    case "pipe": {
      const out = of(definition.out);
      if (side === "output") return out;
      if (definition.in && definitionOf(definition.in).type === "transform")
        return { nullable: !!out.nullable, optional: !!out.optional, empty: "preprocess" };
      const first = of(definition.in);
      return { ...first, empty: first.empty ?? (out.empty === "literal" ? "literal" : "transform") };
    }
    case "transform":
      return { nullable: true, empty: "preprocess" };
    case "string":
      return stringShape(definition);
    case "number":
      return { kind: formatted(definition, (format) => INTEGER_FORMATS.has(format)) ? "integer" : "number" };
    case "enum":
    case "literal":
    case "null": {
      const values = [...(schema._zod.values ?? [])];
      const empty = values.includes("") ? "literal" : undefined;
      return { kind: "enum", values: values.filter((value) => value != null), nullable: values.includes(null), empty };
    }
    case "object": {
      const fields = Object.entries(definition.shape ?? {}).map(([key, inner]) => child(key, inner));
      const rest = definition.catchall && child("", definition.catchall);
      if (!rest) return { kind: "object", fields };
      const { type } = definitionOf(rest.schema);
      if (type === "never") return { kind: "object", fields, extras: "error" };
      return { kind: "object", fields, extras: "keep", rest: type === "unknown" || type === "any" ? undefined : rest };
    }
    case "intersection": {
      const sides = [definition.left, definition.right].map((it) => child("", it as z.core.$ZodType));
      const [left, right] = sides.map(fieldsOf);
      if (!left || !right) return { nullable: true };
      const { extras, rest } = sides.find((it) => it.extras === "keep") ?? {};
      return {
        kind: "object",
        fields: [...new Map([...left, ...right].map((it) => [it.key, it])).values()],
        extras,
        rest,
      };
    }
    case "record":
      return { kind: "object", rest: definition.valueType && child("", definition.valueType) };
    case "array":
      return { kind: "array", fields: definition.element && [child("", definition.element)] };
    case "union":
      return unionShape((definition.options ?? []).map((option) => child("", option)));
    default: {
      const kind = SIMPLE_KINDS[definition.type];
      return kind ? { kind } : { kind: "unknown", nullable: true };
    }
  }
}

function unionShape(options: Field[]): Partial<Field> {
  const empty = EMPTY_USES.find((use) => options.some((it) => it.empty === use));
  const blanks = { nullable: options.some((it) => it.nullable), optional: options.some((it) => it.optional), empty };
  const valued = options.filter((option) => option.values?.length !== 0);
  if (valued.length === 1) {
    const { key: _key, schema: _schema, ...only } = valued[0];
    return { ...only, ...blanks };
  }
  if (valued.every((option) => option.values)) {
    return { kind: "enum", values: valued.flatMap((option) => option.values), ...blanks };
  }
  return { kind: "union", fields: valued, ...blanks };
}

function build(key: string, schema: z.core.$ZodType, side: Side, parents: z.core.$ZodType[]): Field {
  const plain = { kind: "unknown", nullable: false, optional: false, defaulted: false, caught: false } as const;
  return { key, schema, ...plain, ...shapeOf(schema, side, parents) };
}

/** Describes the value that a zod type takes, or the one that it gives after its transforms. */
export function describeField(key: string, schema: z.core.$ZodType, side: Side): Field {
  return build(key, schema, side, []);
}

const isAlike = (a: Field, b: Field): boolean =>
  a.kind === b.kind && !a.values && (a.kind !== "decimal" || (a.scale === b.scale && a.precision === b.precision));

/** The fields of an object type. For a union of objects they are merged: a key that some lack is optional. */
export function fieldsOf(row: Field): Field[] | undefined {
  if (row.kind === "object") return row.fields;
  const variants = row.kind === "union" ? (row.fields ?? []).map(fieldsOf) : [];
  if (variants.length === 0 || variants.includes(undefined)) return undefined;
  const byKey = new Map<string, Field[]>();
  for (const field of variants.flatMap((fields) => fields ?? [])) {
    byKey.set(field.key, [...(byKey.get(field.key) ?? []), field]);
  }
  return [...byKey.values()].map((twins) => {
    const alike = twins.every((twin) => isAlike(twin, twins[0]));
    const shape = unionShape(twins);
    const merged = { ...twins[0], ...(alike ? { nullable: shape.nullable, optional: shape.optional } : shape) };
    const empty = twins.every((twin) => twin.empty) ? shape.empty : undefined;
    return { ...merged, empty, optional: !!merged.optional || twins.length < variants.length };
  });
}

/** Whether a field, or one inside it, is a `decimal`. */
export const holdsDecimal = ({ kind, fields = [], rest }: Field): boolean =>
  kind === "decimal" || [...fields, ...(rest ? [rest] : [])].some(holdsDecimal);

export const isDateKind = (kind: Field["kind"]): boolean =>
  kind === "date" || kind === "datetime" || kind === "instant";
