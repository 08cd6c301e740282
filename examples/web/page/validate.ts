import "./no-eval.js";
import { type Contact, contacts } from "@example/schema";
import { fromFile, IntakeError, pipeline, type QuarantineEntry, toArray } from "intake";

/** The pipeline that a server would run, on a File. It gives the rows and the errors, or why the run stopped. */
export async function validate(file: File): Promise<object> {
  const rows = toArray<Contact>();
  const rejected = toArray<QuarantineEntry>();
  try {
    await pipeline(fromFile(file)).validate(contacts).to(rows).run({ quarantine: rejected });
  } catch (error) {
    if (error instanceof IntakeError) return { failed: error.code, message: error.message };
    throw error;
  }
  return { rows: rows.rows, rejected: rejected.rows.map(({ _line, _errors }) => ({ line: _line, errors: _errors })) };
}
