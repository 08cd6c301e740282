import type { Refusal } from "@intake/core";
import { systemCode } from "@intake/core/wording";
import type { DatabaseError } from "pg";
import { type Reason, refused } from "../sql/refusals.js";

const CONSTRAINTS: Record<string, Refusal["constraint"]> = {
  23502: "required",
  23503: "reference",
  23505: "unique",
  23514: "check",
  "23P01": "unique",
};

/**
 * Whether a row is to blame: by bad data (22), a constraint (23), a view's check (44), an index's size limit, one key
 * twice in an upsert, a policy of row-level security, or a trigger's RAISE, whatever code that gives.
 */
export function isRowFault(error: unknown): error is DatabaseError {
  const raised = /^(?:exec_stmt_raise|ExecWithCheckOptions)$/.test((error as DatabaseError | undefined)?.routine ?? "");
  return raised || /^(?:2[23]...|44000|54000|P0...|21000)$/.test(systemCode(error) ?? "");
}

/**
 * The detail names the key that clashed. Where it only repeats the row, it is left out. So are the key's values, since
 * Postgres spells them in its own way, in which a sensitive one could not be found and masked.
 */
export function reasonOf(error: DatabaseError, fieldOf: (column: string) => string | undefined): Reason {
  const { detail = "", code = "" } = error;
  const constraint = CONSTRAINTS[code];
  const message = error.message || `error ${code}`;
  const namesKey = detail && (constraint === "unique" || constraint === "reference");
  const column = error.column ?? (namesKey ? /\("?([^,")]+)/.exec(detail)?.[1] : undefined);
  const key = namesKey ? /(\(.*?\))=\(/s.exec(detail)?.[1] : undefined;
  return refused(key ? `${message}, on ${key}` : message, constraint, column && fieldOf(column));
}
