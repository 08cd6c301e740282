import { type Field, IntakeError, type Refusal, type SinkContext, type WriteOptions } from "@intake/core";
import { messageOf, quote, toJson } from "@intake/core/wording";
import { fieldsFor, notFinite } from "@intake/core/writing";

/** A value that a column can take. */
export type Plain = string | number | bigint | boolean | null;

/** The fields of a Sink that cannot do without column types. */
export function typedFields(name: string, context: SinkContext, options: Pick<WriteOptions, "schema">): Field[] {
  if (context.quarantine)
    throw new IntakeError("invalid_option", `${name} cannot hold a quarantine. Use a .jsonl, .csv or .xlsx file.`);
  const fields = fieldsFor(context, options);
  if (fields?.length) return fields;
  throw new IntakeError(
    "schema_needed",
    `${name} has typed columns, and the types of these rows are not known, as after map() or with extraColumns: "keep". Give the Sink { schema }.`,
  );
}

/** Lists a row's values in the order of `keys`. It throws at any other key, whose value would be lost. */
export function valuesOf(row: object, keys: readonly string[]): unknown[] {
  const record = row as Record<string, unknown>;
  const values = new Array<unknown>(keys.length);
  let index = 0;
  // Nearly every row has just these keys in this order, and `for…in` reads those with no look-up.
  for (const key in record) {
    if (key !== keys[index]) return looseValuesOf(record, keys);
    values[index++] = record[key];
  }
  return values;
}

function looseValuesOf(row: Record<string, unknown>, keys: readonly string[]): unknown[] {
  const known = new Set(keys);
  const extra = Object.keys(row).find((key) => row[key] !== undefined && !known.has(key));
  if (extra !== undefined) throw new Error(`The field ${quote(extra)} has no column. Add it to the schema.`);
  return keys.map((key) => (Object.hasOwn(row, key) ? row[key] : undefined));
}

/** A Date becomes its ISO text, and any other object its JSON. It throws at what no column holds unchanged. */
export function plainValue(key: string, value: unknown): Plain {
  if (typeof value === "string") {
    if ((value as string & { isWellFormed(): boolean }).isWellFormed()) return value;
    throw new Error(`The field ${quote(key)} holds half of a surrogate pair, which UTF-8 cannot hold.`);
  }
  if (typeof value === "number" && !Number.isFinite(value)) throw notFinite(key, value);
  if (value == null) return null;
  if (typeof value !== "object") return value as Plain;
  return value instanceof Date ? value.toISOString() : String(toJson(value));
}

export const mayBeEmpty = ({ nullable, optional }: Field): boolean => nullable || optional;

/** Whether a whole number fits the widest integer of SQLite and Parquet. */
export const isInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

/** A value that its column would change or cannot hold. */
export const unfit = (key: string, value: unknown, reason: string): Error =>
  Object.assign(new Error(`The field ${quote(key)} is ${quote(value)}, which ${reason}`), { field: key });

/** Hands each row to `take`. One that it throws at is refused, and the others go on. */
export function takeEach<Row>(rows: readonly Row[], take: (row: Row, index: number) => void): Refusal[] {
  const refusals: Refusal[] = [];
  for (let row = 0; row < rows.length; row++) {
    try {
      take(rows[row], row);
    } catch (thrown) {
      const { field } = Object(thrown) as { field?: string };
      refusals.push({ row, code: "unwritable_row", ...(field !== undefined && { field }), message: messageOf(thrown) });
    }
  }
  return refusals;
}
