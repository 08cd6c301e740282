// The rules across a row's fields, run by themselves on what the lane has checked.
import { $ZodAsyncError, type ParsePayload, util } from "zod/v4/core";
import type { RawRecord } from "../source/source.js";
import type { Fault } from "./faults.js";
import type { RowChecks } from "./field-rule.js";

/** What the rules make of a row, if it passes them. It throws only if one turns out to await. */
export function passed(checks: RowChecks, row: RawRecord): RawRecord | undefined {
  const payload: ParsePayload<RawRecord> = { value: row, issues: [] };
  for (const { _zod } of checks) {
    let result: unknown;
    try {
      if (!_zod.def.when || _zod.def.when(payload)) result = _zod.check(payload);
    } catch {
      return undefined;
    }
    if (result instanceof Promise) throw new $ZodAsyncError();
    if (payload.issues.length > 0) return undefined;
  }
  return payload.value;
}

/** Whether zod would go on to no rule that needs the value. */
const aborts = ({ column, failure, decoded }: Fault): boolean =>
  !!failure || util.aborted(column.field.schema._zod.run({ value: decoded, issues: [] }, {}) as ParsePayload);

/** Whether the rules are sure to add no error to those of a record's cells. It may change the row. */
export function addNothing(checks: RowChecks, row: RawRecord, faults: readonly Fault[]): boolean {
  if (checks.some(({ _zod }) => _zod.def.when) || faults.some(({ step, thrown }) => step.rule.parses || thrown))
    return false;
  if (faults.some(aborts)) return true;
  for (const { column, decoded } of faults) row[column.field.key] = decoded;
  return !!passed(checks, row);
}
