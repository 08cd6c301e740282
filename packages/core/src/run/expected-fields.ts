import { typeOf } from "../cell/types.js";
import { headerWords } from "../table/header-words.js";
import type { ColumnSpec, TableSpec } from "../table/spec.js";

const ID_WORDS = /^(?:id|no|nr|num|number|code|key)$/i;

const columnOf = ({ columns }: TableSpec, key: string): ColumnSpec | undefined =>
  columns.find(({ field }) => field.key === key);

/** What `expect.totals` names: the columns to add up, and whether the records must be counted too. */
export function totalsOf(table: TableSpec): { summed: ColumnSpec[]; counted: boolean } {
  const names = [table.options.expect?.totals ?? []].flat();
  const summed = names.flatMap((name) => columnOf(table, name) ?? []);
  return { summed, counted: summed.length < names.length };
}

/** An id grows from day to day, and its size says nothing. */
function isQuantity({ unique, options }: TableSpec, { field }: ColumnSpec): boolean {
  if (typeOf(field).family !== "number") return false;
  const isKey = unique.flat().includes(field.key) || Object.hasOwn(options.references ?? {}, field.key);
  const isWhole = field.kind === "integer" || field.kind === "bigint";
  return !isKey && !(isWhole && ID_WORDS.test(headerWords(field.key).at(-1) ?? ""));
}

/**
 * What `expect.change` names: how far the count may move, and each column's typical size. The size of one value is that
 * value, so a sensitive column has none.
 */
export function changesOf(table: TableSpec): { count?: string; sized: [ColumnSpec, limit: string][] } {
  const change = table.options.expect?.change ?? {};
  const limits = new Map(typeof change === "string" ? [] : Object.entries(change));
  const sized = table.columns.flatMap((column): [ColumnSpec, string][] => {
    const limit = typeof change === "string" ? isQuantity(table, column) && change : limits.get(column.field.key);
    return limit && !column.options?.sensitive ? [[column, limit]] : [];
  });
  return {
    count: typeof change === "string" ? change : columnOf(table, "count") ? undefined : limits.get("count"),
    sized,
  };
}

/** Only a host with a record of loads has a use for the sizes, so it hands this in. */
export type ChangesOf = typeof changesOf;
