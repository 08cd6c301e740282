import type { z } from "zod";
import { $ZodLiteral, $ZodObject, $ZodUnion, safeParseAsync } from "zod/v4/core";
import { describeField, type Field, fieldsOf } from "../cell/field.js";
import { quote } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import { invalidTable, refuseUnknownKeys } from "../table/check-options.js";
import type { FieldProblem, Invalid } from "../table/problems.js";
import type { RowAt } from "../table/rules.js";
import type { Pivot, TableSpec } from "../table/spec.js";
import { specOf, Table } from "../table/table.js";
import { type Batch, isWanted } from "./batch.js";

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
  const long = { ...spec, pivot, pivoter: new Pivoter(spec, pivot), fields: longFields(spec.fields, pivot) };
  return new Table(long);
}

/** What validation does for a pivot. The Table carries it, so that a bundle with no pivot does without. */
export class Pivoter {
  constructor(
    private readonly wide: TableSpec,
    private readonly pivot: Pivot,
  ) {}

  /** The good fields of a record in which only cells to be pivoted are bad, or undefined where the whole record is. */
  async salvage({ problems, input }: Invalid): Promise<RawRecord | undefined> {
    if (!problems.every(({ field }) => field !== undefined && this.pivot.values.includes(field))) return undefined;
    const bad = new Set(problems.map(({ field }) => field));
    const row: RawRecord = {};
    for (const { field } of this.wide.columns.filter((column) => !bad.has(column.field.key))) {
      const parsed = await safeParseAsync(field.schema, input[field.key]).catch(() => undefined);
      if (!parsed?.success) return undefined;
      row[field.key] = parsed.data;
    }
    return row;
  }

  /** Adds a row for each good cell of a record, and a rejection for each bad one. */
  addRows({ row, records, record }: RowAt, problems: readonly FieldProblem[], batch: Batch<RawRecord>): void {
    for (const field of this.pivot.values) {
      const part = encodeURIComponent(field);
      if (!isWanted(records, record, part)) continue;
      const errors = problems.filter((it) => it.field === field).map(({ problem }) => problem);
      if (errors.length > 0) batch.account.rejections.push({ record, stage: "validate", errors, part });
      // An optional column that is absent has no cell to make a row of.
      else if (row[field] !== undefined) batch.add(this.longRow(row, field), record, part);
    }
  }

  private longRow(wide: RawRecord, field: string): RawRecord {
    const { keep, namesTo, valuesTo } = this.pivot;
    const row: RawRecord = {};
    for (const key of keep) if (wide[key] !== undefined) row[key] = wide[key];
    row[namesTo] = field;
    row[valuesTo] = wide[field];
    return row;
  }
}
