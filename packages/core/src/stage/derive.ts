import type { z } from "zod";
import { describeField } from "../cell/field.js";
import type { Problem } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import { type Checked, checkerFor } from "../table/checker.js";
import { extender } from "./extend-row.js";
import { eachRow, type RowCallback } from "./row-stages.js";
import { invalidOption, type Stage } from "./stage.js";
import { isThenable } from "./waiting.js";

function problemOf(column: string, value: unknown, issue: z.core.$ZodIssue): Problem {
  const named = issue.code === "custom" ? issue.params?.code : undefined;
  const message = `The derived value ${quote(value)} does not fit its type: ${issue.message.replace(/\.$/, "")}.`;
  return { code: typeof named === "string" ? named : issue.code, field: column, column, message };
}

/** A value that its type has refused. */
class Unfit {
  constructor(readonly problem: Problem) {}
}

/** Adds a field to a copy of each row, since another branch, or a callback that has kept it, may hold the row itself. */
export function deriveStage<Row extends object>(
  field: string,
  type: z.core.$ZodType,
  compute: RowCallback<Row, unknown>,
): Stage<Row, object> {
  if (typeof field !== "string" || field === "__proto__" || !type?._zod || typeof compute !== "function") {
    throw invalidOption(
      'derive takes a field, a zod type and a function, as in derive("net", z.number(), (row) => row.price * 0.8).',
    );
  }
  const name = `derive:${field}`;
  const checker = checkerFor(type);
  const extend = extender(field);
  const judged = (value: unknown, checked: Checked): unknown =>
    checked.success ? checked.data : new Unfit(problemOf(field, value, checked.error.issues[0]));
  const check = (value: unknown): unknown => {
    const checked = checker.checkSoonest(value);
    return checked instanceof Promise ? checked.then((it) => judged(value, it)) : judged(value, checked);
  };
  const stage = eachRow<Row, object, unknown>(
    name,
    (row, origin) => {
      const value = compute(row, origin);
      return isThenable(value) ? value.then(check) : check(value);
    },
    (value, batch, i, out) => {
      if (value instanceof Unfit) batch.reject(i, name, value.problem);
      else out.carry(extend(batch.rows[i], value), batch, i);
    },
  );
  return { ...stage, definition: [name, type, compute], adds: describeField(field, type, "output") };
}
