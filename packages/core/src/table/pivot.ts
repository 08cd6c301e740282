import type { z } from "zod";
import { $ZodLiteral, $ZodObject, $ZodUnion, safeParseAsync } from "zod/v4/core";
import { describeField, type Field, fieldsOf } from "../cell/field.js";
import { quote } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import { invalidTable, refuseUnknownKeys } from "./check-options.js";
import type { Invalid } from "./problems.js";
import type { Pivot, TableSpec } from "./spec.js";
import { specOf, Table } from "./table.js";

/** Options for `pivotLong`. */
export interface PivotOptions<Keep extends string, Name extends string, Value extends string> {
  /** The fields that identify a record. Every row repeats them, and each other field becomes a row. */
  keep: readonly Keep[];
  /** The new field that holds the key of the field that a row came from. */
  namesTo: Name;
  /** The new field that holds its value. */
  valuesTo: Value;
}

/** The row of a `pivotLong`. */
export type LongRow<Row, Keep extends keyof Row, Name extends string, Value extends string> = {
  [Key in Keep | Name | Value]: Key extends Keep
    ? Row[Key]
    : Key extends Name
      ? Exclude<keyof Row, Keep>
      : Row[Exclude<keyof Row, Keep>];
} & {};

function longFields(wide: readonly Field[], { keep, values, namesTo, valuesTo }: Pivot): Field[] | undefined {
  const option = (value: string): z.core.$ZodType =>
    new $ZodObject({
      type: "object",
      shape: {
        ...Object.fromEntries(wide.filter(({ key }) => keep.includes(key)).map(({ key, schema }) => [key, schema])),
        [namesTo]: new $ZodLiteral({ type: "literal", values: [value] }),
        [valuesTo]: wide.find(({ key }) => key === value)?.schema as z.core.$ZodType,
      },
    });
  const fields = fieldsOf(describeField("", new $ZodUnion({ type: "union", options: values.map(option) }), "output"));
  // Whole and fractional columns together are numbers.
  const isNumeric = ({ kind, fields: options }: Field): boolean =>
    kind === "union" && !!options?.every((it) => it.kind === "integer" || it.kind === "number");
  return fields?.map((field) => {
    if (keep.includes(field.key)) return wide.find(({ key }) => key === field.key) ?? field;
    return isNumeric(field) ? { ...field, kind: "number", fields: undefined } : field;
  });
}

/**
 * Reshapes wide records into long rows while it validates. One bad cell rejects only that cell, and a bad `keep` field
 * rejects the record once. Rules across fields run on the records whose cells are all good.
 */
export function pivotLong<
  Row,
  Key extends string,
  const Keep extends keyof Row & string,
  const Name extends string,
  const Value extends string,
>(
  table: Table<Row, Key> | z.ZodType<Row>,
  { keep, namesTo, valuesTo }: PivotOptions<Keep, Name, Value>,
): Table<LongRow<Row, Keep, Name, Value>, Key> {
  const spec = specOf(table);
  if (!spec.fields || spec.pivot)
    throw invalidTable("pivotLong needs a plain object type, with no transform of the whole row and no kept columns.");
  refuseUnknownKeys("pivotLong's keep", keep, spec.fields);
  const clash = [namesTo, valuesTo].find(
    (name) => (keep as readonly string[]).includes(name) || namesTo === (valuesTo as string),
  );
  if (clash) throw invalidTable(`pivotLong would have two fields called ${quote(clash)}. Choose another name.`);
  const values = spec.fields.map(({ key }) => key).filter((key) => !(keep as readonly string[]).includes(key));
  if (values.length === 0) throw invalidTable("pivotLong keeps every field, so none is left to become a row.");
  const pivot: Pivot = { keep, values, namesTo, valuesTo };
  return new Table({ ...spec, pivot, fields: longFields(spec.fields, pivot) });
}

/** The good fields of a record in which only cells to be pivoted are bad, or undefined where the whole record is. */
export async function salvage(
  { columns }: TableSpec,
  { values }: Pivot,
  { problems, input }: Invalid,
): Promise<RawRecord | undefined> {
  if (!problems.every(({ field }) => field !== undefined && values.includes(field))) return undefined;
  const bad = new Set(problems.map(({ field }) => field));
  const row: RawRecord = {};
  for (const { field } of columns.filter((column) => !bad.has(column.field.key))) {
    const parsed = await safeParseAsync(field.schema, input[field.key]).catch(() => undefined);
    if (!parsed?.success) return undefined;
    row[field.key] = parsed.data;
  }
  return row;
}

export function longRow(wide: RawRecord, field: string, { keep, namesTo, valuesTo }: Pivot): RawRecord {
  const row: RawRecord = {};
  for (const key of keep) if (wide[key] !== undefined) row[key] = wide[key];
  row[namesTo] = field;
  row[valuesTo] = wide[field];
  return row;
}
