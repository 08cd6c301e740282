import type { z } from "zod";
import { DATE_ORDERS, type DateOrder, orderOfFormat } from "../cell/date.js";
import { describeField, type Field, fieldsOf, isDateKind } from "../cell/field.js";
import { IntakeError } from "../rejection/error.js";
import { quote, quoteList } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import type { Answers, ColumnOptions, TableOptions } from "./options.js";

/** A field, and how the file spells it. */
export interface ColumnSpec {
  field: Field;
  /** Undefined where the Table does not list the column. */
  options: ColumnOptions | undefined;
  /** The headers that it answers to. */
  names: readonly string[];
}

export interface Pivot {
  keep: readonly string[];
  /** The fields that become rows. */
  values: readonly string[];
  namesTo: string;
  valuesTo: string;
}

/** A Table with its types erased and its zod type taken apart. */
export interface TableSpec {
  schema: z.core.$ZodType;
  options: TableOptions<RawRecord>;
  columns: ColumnSpec[];
  extraColumns: NonNullable<TableOptions<RawRecord>["extraColumns"]>;
  /** The zod type itself keeps unknown keys, and may have a rule for them. */
  loose: boolean;
  unique: string[][];
  /** The fields of the rows that come out. Undefined where a transform or kept columns hide them. */
  fields: Field[] | undefined;
  pivot?: Pivot;
}

export function invalidTable(message: string): IntakeError {
  return new IntakeError("invalid_table", message);
}

export function refuseUnknownKeys(what: string, keys: readonly string[], fields: readonly Field[] | undefined): void {
  const known = new Set(fields?.map(({ key }) => key));
  const unknown = fields && keys.find((key) => !known.has(key));
  if (unknown)
    throw invalidTable(`${what} names ${quote(unknown)}, which is not one of the fields: ${quoteList([...known])}.`);
}

const COLUMN_OPTIONS = [
  "header",
  "format",
  "decimal",
  "unit",
  "nulls",
  "trim",
  "padded",
  "multiline",
  "sensitive",
  "notInFuture",
];

/** The command loads modules without checking their types, so a misspelt option must be caught here. */
function checkColumn({ key, kind }: Field, options: ColumnOptions): void {
  const refuse = (fault: string): never => {
    throw invalidTable(`The Table's column ${quote(key)} ${fault}`);
  };
  const unknown = Object.keys(options).find((name) => !COLUMN_OPTIONS.includes(name));
  if (unknown) refuse(`has an unknown option ${quote(unknown)}. The options are ${COLUMN_OPTIONS.join(", ")}.`);
  if (options.format !== undefined && !orderOfFormat(options.format)) {
    refuse(`has the format ${quote(options.format)}. Use one such as "DD/MM/YYYY" or "MM/DD/YYYY".`);
  }
  if (![undefined, ".", ","].includes(options.decimal)) refuse('has a decimal that is neither "." nor ",".');
  if (options.notInFuture && !isDateKind(kind)) refuse("has notInFuture, but is not a date.");
}

const TABLE_OPTIONS = [
  "columns",
  "extraColumns",
  "forbidden",
  "encoding",
  "footers",
  "unique",
  "references",
  "warnings",
];

function checkOptions(options: TableOptions<RawRecord>): void {
  const unknown = Object.keys(options).find((name) => !TABLE_OPTIONS.includes(name));
  if (unknown)
    throw invalidTable(
      `The Table has an unknown option ${quote(unknown)}. The options are ${TABLE_OPTIONS.join(", ")}.`,
    );
  if (![undefined, "warn", "error", "keep", "ignore"].includes(options.extraColumns)) {
    throw invalidTable(`The Table's extraColumns must be "warn", "error", "keep" or "ignore".`);
  }
}

function uniqueKeys(unique: TableOptions<RawRecord>["unique"]): string[][] {
  if (unique === undefined || unique.length === 0) return [];
  if (typeof unique === "string") return [[unique]];
  return unique.every((key) => typeof key === "string") ? [[...unique]] : unique.map((key) => [key].flat());
}

/** An iterator, such as `map.keys()`, would be used up by the first run. A Set or array is read anew by each. */
function withLastingReferences(options: TableOptions<RawRecord>): TableOptions<RawRecord> {
  const lasting = Object.entries(options.references ?? {}).map(([key, it]) => [
    key,
    it && "next" in it ? [...(it as Iterable<unknown>)] : it,
  ]);
  return options.references ? { ...options, references: Object.fromEntries(lasting) } : options;
}

export function tableSpec(schema: z.core.$ZodType, given: TableOptions<RawRecord>): TableSpec {
  checkOptions(given);
  const options = withLastingReferences(given);
  const input = schema?._zod && describeField("", schema, "input");
  const inputs = input && fieldsOf(input);
  if (!inputs) throw invalidTable("A Table needs a zod 4 object type, such as z.object({ id: z.int() }).");
  if (inputs.some(({ key }) => key === "__proto__")) {
    throw invalidTable('A field cannot be called "__proto__". Give it another key, and that header in the Table.');
  }
  const outputs = fieldsOf(describeField("", schema, "output"));
  const listed = new Map(Object.entries(options.columns ?? {}));
  const unique = uniqueKeys(options.unique);
  refuseUnknownKeys("The Table's columns", [...listed.keys()], inputs);
  refuseUnknownKeys("The Table's unique", unique.flat(), outputs);
  refuseUnknownKeys("The Table's references", Object.keys(options.references ?? {}), outputs);

  const columns = inputs.map((field): ColumnSpec => {
    const column = listed.get(field.key);
    if (column) checkColumn(field, column);
    return { field, options: column, names: [column?.header ?? field.key].flat() };
  });
  const extraColumns = options.extraColumns ?? input.extras ?? "warn";
  const fields = extraColumns === "keep" ? undefined : outputs;
  return { schema, options, columns, extraColumns, loose: input.extras === "keep", unique, fields };
}

/** Answers often come from a request, so they are checked as any input is. */
export function checkAnswers({ columns }: TableSpec, answers: Answers = {}): void {
  const fields = new Set(columns.map(({ field }) => field.key));
  const allowed: Record<keyof Answers, (answer: unknown) => boolean> = {
    headers: (answer) => answer === null || typeof answer === "string",
    dateOrder: (answer) => DATE_ORDERS.includes(answer as DateOrder),
    decimal: (answer) => answer === "." || answer === ",",
  };
  for (const [name, isAllowed] of Object.entries(allowed)) {
    const given: unknown = answers[name as keyof Answers] ?? {};
    const byField: [string, unknown][] = typeof given === "object" ? Object.entries(given as object) : [["", given]];
    for (const [key, answer] of byField) {
      const fits = (key === "" ? name !== "headers" : fields.has(key)) && (answer === undefined || isAllowed(answer));
      if (!fits)
        throw new IntakeError(
          "invalid_option",
          `${name} cannot be ${quote(answer)}${key ? ` for ${quote(key)}` : ""}.`,
        );
    }
  }
}
