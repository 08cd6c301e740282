import { IntakeError, type Table } from "@intake/core";
import { type ColumnSpec, hasColumn, looseHeader, type TableSpec } from "@intake/core/binding";
import { quote } from "@intake/core/wording";
import type { z } from "zod";

/** A Table, or a bare zod object. */
export type Exportable = Table<unknown> | z.core.$ZodType;

/** A schema in another language, and the Table's rules that it cannot state. */
export interface Exported<Schema> {
  schema: Schema;
  /** One phrase for each rule that was left out, such as `a refinement of "total"`. */
  leftOut: string[];
}

export function notExportable(message: string): IntakeError {
  return new IntakeError("not_exportable", message);
}

export function hiddenFields(): IntakeError {
  return notExportable("A transform hides the row's fields. State them after it, with .pipe(z.object({ … })).");
}

/** The rules that need a clock, the whole file or other data, which no exported schema has. */
export function outsideRules({ columns, options }: TableSpec): string[] {
  const past = columns.filter((column) => column.options?.notInFuture).map(({ field }) => field.key);
  return [
    ...past.map((key) => `notInFuture of ${quote(key)}`),
    ...Object.keys(options.references ?? {}).map((key) => `the reference of ${quote(key)}`),
    ...Object.keys(options.expect ?? {}).map((rule) => `expect.${rule}`),
  ];
}

/** The file's columns, each with the field that reads it. One that is only named in a `from` is that field's. */
export function fileColumns({ columns }: TableSpec): ColumnSpec[] {
  const own = new Set(columns.filter(hasColumn).flatMap(({ names }) => names.map(looseHeader)));
  return columns.flatMap((column): ColumnSpec | ColumnSpec[] => {
    if (hasColumn(column)) return column;
    const { from = [], ...options } = column.options ?? {};
    const headers = from.filter((header) => !own.has(looseHeader(header)));
    return headers.map((header) => ({ ...column, title: undefined, names: [header], options: { ...options, header } }));
  });
}
