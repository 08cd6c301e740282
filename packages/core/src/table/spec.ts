import type { z } from "zod";
import { describeField, type Field, fieldsOf } from "../cell/field.js";
import { hasOption } from "../cell/options.js";
import type { RawRecord } from "../source/source.js";
import {
  checkColumn,
  checkExpect,
  checkOptions,
  checkReferences,
  invalidTable,
  refuseUnknownKeys,
} from "./check-options.js";
import { metaOf } from "./meta.js";
import type { ColumnOptions, TableOptions } from "./options.js";
import { type Scoped, scopedOf } from "./scope.js";

/** A field, and how the file spells it. */
export interface ColumnSpec {
  field: Field;
  /** Undefined where the Table does not list the column. */
  options: ColumnOptions | undefined;
  /** The headers that it answers to. */
  names: readonly string[];
  /** From its `.meta()`. It answers to that too, where none of its names is found. */
  title?: string;
  /** Its one value, where it is in the scope. The file then needs no column for it. */
  scoped?: Scoped;
}

/** Whether a field has a column of its own in the file, and is not read from another's cell or from a heading. */
export const hasColumn = ({ options }: Pick<ColumnSpec, "options">): boolean =>
  !options || !hasOption(({ on }, value) => on === "source" && value, options);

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
  /** The type of the kept columns, where the zod type has a `catchall`. */
  rest?: Field;
  unique: string[][];
  /** The fields whose unit another field takes. */
  unitOwners: ReadonlySet<string>;
  /** The fields of the rows that come out. Undefined where a transform or kept columns hide them. */
  fields: Field[] | undefined;
  pivot?: Pivot;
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
    typeof it === "object" && it && "next" in it ? [...(it as Iterable<unknown>)] : it,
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
  checkReferences(options.references, outputs);
  checkExpect(options, inputs);

  const columns = inputs.map((field): ColumnSpec => {
    const column = listed.get(field.key);
    if (column) checkColumn(field, column, inputs, options);
    return {
      field,
      options: column,
      names: [column?.header ?? field.key].flat(),
      title: metaOf(field).title,
      scoped: scopedOf(field, options.scope),
    };
  });
  const unitOwners = new Set(columns.flatMap((column) => column.options?.unitOf ?? []));
  const extraColumns = options.extraColumns ?? input.extras ?? "warn";
  const fields = extraColumns === "keep" ? undefined : outputs;
  const rest = extraColumns === "keep" ? input.rest : undefined;
  return { schema, options, columns, extraColumns, loose: input.extras === "keep", rest, unique, unitOwners, fields };
}
