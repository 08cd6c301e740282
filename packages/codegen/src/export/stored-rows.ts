import type { Field } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { withConstants } from "@intake/core/loads";
import { type Exportable, hiddenFields, notExportable } from "./exported.js";

/** The fields and unique keys of the rows that a Table gives, as `createTableSql` takes them. */
export function storedRows(table: Exportable): { fields: Field[]; keys: string[][] } {
  const {
    fields: own,
    unique,
    pivot,
    extraColumns,
    options: { scope = {} },
  } = specOf(table);
  if (extraColumns === "keep") {
    throw notExportable('The Table keeps unknown columns, so its rows have no fixed fields. Set extraColumns: "warn".');
  }
  if (!own) throw hiddenFields();
  const fields = withConstants(own, scope);
  const scoped = (key: string[]): string[] => [...new Set([...Object.keys(scope), ...key])];
  if (!pivot) return { fields, keys: unique.map(scoped) };
  // A record's key comes back on each of its rows, and a key in a pivoted field is no column.
  const kept = unique.filter((key) => key.every((field) => pivot.keep.includes(field)));
  return { fields, keys: kept.map((key) => scoped([...key, pivot.namesTo])) };
}
