import type { Field } from "../cell/field.js";
import type { Refusal } from "../sink/sink.js";
import type { Batch } from "../stage/batch.js";
import { type Binding, cellOf } from "../table/binding.js";
import { isAbsent } from "../table/bound-column.js";

const NONE: readonly Field[] = [];
const lacked = /* @__PURE__ */ new WeakMap<Binding, readonly Field[]>();

/** A window's row is no one record's, and has no columns. */
function bindingOf({ account, from }: Batch<unknown>, row: number): Binding | undefined {
  const record = from[row];
  return typeof record === "number" ? account.validated?.bindingOf(record) : undefined;
}

/** The fields for which a row's record had no column or key. */
export function lackingFields(batch: Batch<unknown>, row: number): readonly Field[] {
  const binding = bindingOf(batch, row);
  if (!binding) return NONE;
  let fields = lacked.get(binding);
  if (!fields) {
    fields = binding.columns.filter(isAbsent).map(({ field }) => field);
    lacked.set(binding, fields);
  }
  return fields;
}

/** A Sink knows only the field, and a person looks for the file's header and cell. */
export function withColumn(batch: Batch<unknown>, refusal: Refusal): Refusal {
  if (refusal.field === undefined) return refusal;
  const bound = bindingOf(batch, refusal.row)?.columns.find(({ field }) => field.key === refusal.field);
  const records = batch.account.validated?.records;
  const value = bound && records && cellOf(records, batch.from[refusal.row] as number, bound);
  return bound && value !== undefined ? { column: bound.header, value, ...refusal } : refusal;
}
