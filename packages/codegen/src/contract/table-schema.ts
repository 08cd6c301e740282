import type { ColumnOptions } from "@intake/core";
import { readBoolean } from "@intake/core/cells";
import { quote, quoteList } from "@intake/core/wording";
import { z } from "zod";
import { type Contract, type ContractField, narrow, type Terms } from "./contract.js";
import { optionsForPattern } from "./strptime.js";

const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
/** A list whose items may come with a label. */
const labelled = z.array(z.unknown().transform((it) => (it as { value?: unknown } | null)?.value ?? it));

const Field = z.object({
  name: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  type: z.string().default("string"),
  format: z.string().default("default"),
  decimalChar: z.string().optional(),
  groupChar: z.string().optional(),
  bareNumber: z.boolean().optional(),
  trueValues: z.array(z.string()).default([]),
  falseValues: z.array(z.string()).default([]),
  missingValues: labelled.optional(),
  categories: labelled.optional(),
  constraints: z.record(z.string(), z.unknown()).default({}),
});
type Field = z.infer<typeof Field>;

/** A Frictionless Table Schema, of version 1 or 2. */
export const TableSchema = z.object({
  fields: z.array(Field).min(1),
  missingValues: labelled.default([]),
  fieldsMatch: z.unknown().optional(),
  primaryKey: names.optional(),
  uniqueKeys: z.array(names).default([]),
  foreignKeys: z
    .array(z.object({ fields: names, reference: z.object({ resource: z.string().optional() }) }))
    .default([]),
});

const TYPES = new Map<string, Terms["type"]>([
  ...(["integer", "number", "boolean", "date", "time", "datetime", "object", "array"] as const).map(
    (it) => [it, it] as const,
  ),
  ["string", "text"],
  ["string email", "email"],
  ["string uri", "url"],
  ["string uuid", "uuid"],
  ["year", "integer"],
  ["any", "unknown"],
]);

const OTHER_MARK: Record<string, "." | "," | undefined> = { ".": ",", ",": "." };

/** The decimal mark that a field's two marks state between them, or null where a run cannot read by them. */
function decimalOf({ decimalChar, groupChar = "" }: Field): ColumnOptions["decimal"] | null {
  const isRead = /^[.,]?$/.test(decimalChar ?? "") && /^[.,'’\s]?$/.test(groupChar) && decimalChar !== groupChar;
  return isRead ? ((decimalChar || OTHER_MARK[groupChar]) as ColumnOptions["decimal"]) : null;
}

/** How a field's numbers or dates are spelt. Undefined where no option would have them read rightly. */
function spellingOf(field: Field, type: Terms["type"]): ColumnOptions | undefined {
  if (type === "date" || type === "datetime" || type === "time")
    return optionsForPattern(field.format.replace(/^fmt:/, ""), type);
  const decimal = type === "number" || type === "integer" ? decimalOf(field) : undefined;
  return decimal === null ? undefined : decimal ? { decimal } : {};
}

/** A bound that is text is spelt as the cells are. */
const plainNumber = (text: string, field: Field): string =>
  text.replaceAll(field.groupChar ?? "", "").replace(decimalOf(field) ?? ".", ".");

function optionsOf(field: Field, type: Terms["type"], missing: unknown[]): ColumnOptions {
  const nulls = (field.missingValues ?? missing).map(String).filter((it) => it !== "");
  const words = [
    ...field.trueValues.map((it) => [it, true] as const),
    ...field.falseValues.map((it) => [it, false] as const),
  ];
  const own = type === "boolean" ? words.filter(([word, value]) => readBoolean(word) !== value) : [];
  return {
    nulls: nulls.length > 0 ? nulls : undefined,
    values: own.length > 0 ? Object.fromEntries(own) : undefined,
  };
}

function fieldOf(field: Field, missing: unknown[], primaryKey: string[]): ContractField {
  const { name, title, description, constraints, format } = field;
  const known = TYPES.get(`${field.type} ${format}`) ?? TYPES.get(field.type);
  const spelling = spellingOf(field, known ?? "text");
  // As text, a cell that would be misread is at least kept as it was sent.
  const type = (spelling && known) ?? "text";
  const nullable = constraints.required !== true && !primaryKey.includes(name);
  const shape: ContractField = {
    ...{ name, title, description, type, nullable, filled: !nullable, members: field.categories },
    options: { ...spelling, ...optionsOf(field, type, missing) },
    // The standard's decimal mark is a point, unless the field names another.
    defaults: type === "number" ? { decimal: "." } : undefined,
    zones: { local: true, offset: true },
    leftOut: known ? [] : [`the type ${quote(field.type)}`],
  };
  if (!spelling) {
    const marks = (["decimalChar", "groupChar"] as const).flatMap((it) =>
      field[it] ? `${it} ${quote(field[it])}` : [],
    );
    const how = known === "number" || known === "integer" ? marks.join(" and ") : `format ${quote(format)}`;
    shape.leftOut.push(
      `the type ${quote(field.type)} with the ${how}, so it stays text. A cell function can respell it`,
    );
  }
  if (field.bareNumber === false) shape.leftOut.push("the text around its numbers, which the column's unit can name");
  for (const [rule, value] of Object.entries(constraints)) {
    const side = /^(?:exclusiveM|m)in/.test(rule) ? "min" : "max";
    if (/^(?:exclusiveM|m)(?:in|ax)imum$/.test(rule)) {
      const text =
        typeof value === "string" && /^(?:number|integer)$/.test(type) ? plainNumber(value, field) : String(value);
      narrow(shape, side, { value: text, exclusive: rule[0] === "e" });
    } else if (/^m(?:in|ax)Length$/.test(rule)) shape[`${side}Length`] = Number(value);
    else if (rule === "pattern") shape.patterns = [`^(?:${value})$`];
    else if (rule === "enum" && Array.isArray(value)) shape.members = value;
    else if (rule !== "required" && rule !== "unique") shape.leftOut.push(`${rule}: ${quote(value)}`);
  }
  return shape;
}

export function tableSchemaContract(
  schema: z.infer<typeof TableSchema>,
  file: { name: string; from: string },
): Contract {
  const { fields, missingValues, primaryKey = [], uniqueKeys, foreignKeys, fieldsMatch } = schema;
  const single = fields.filter(({ constraints }) => constraints.unique === true).map(({ name }) => [name]);
  return {
    ...file,
    fields: fields.map((field) => fieldOf(field, missingValues, primaryKey)),
    unique: [primaryKey, ...single, ...uniqueKeys].filter((key) => key.length > 0),
    closed: ["exact", "equal", "superset"].includes(String(fieldsMatch)),
    leftOut: foreignKeys.map(
      ({ fields, reference }) =>
        `the foreign key ${quoteList(fields)} to ${reference.resource ? quote(reference.resource) : "the same table"}, which references in the Table can state`,
    ),
  };
}
