import type { z } from "zod";
import { MISSING } from "../cell/decode.js";
import type { Failure } from "../cell/decoding.js";
import { IntakeError, messageOf } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import type { RawRecord, Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "./binding.js";
import type { CellFailure } from "./decode-row.js";

/** A problem, and the field that it is about. One about the whole record has none. */
export interface FieldProblem {
  field?: string;
  problem: Problem;
}

/** A record that does not fit its Table. */
export class Invalid {
  constructor(
    readonly problems: FieldProblem[],
    /** The decoded cells, from which a pivot saves the good ones. */
    readonly input: RawRecord,
  ) {}
}

const pathText = (path: readonly PropertyKey[]): string =>
  path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");

const sentence = (text: string): string => (".!?".includes(text.at(-1) ?? ".") ? text : `${text}.`);

export function thrownProblem(thrown: unknown): Problem {
  return { code: thrown instanceof IntakeError ? thrown.code : "stage_threw", message: messageOf(thrown) };
}

/** The wording for a cell that does not decode. */
export function failureMessage({ code, reason }: Failure, value: unknown): string {
  if (code !== MISSING.code) return `${quote(value)} ${reason}`;
  return value === undefined ? "The value is missing, and one is required." : `The cell ${reason}`;
}

function zodProblem(issue: z.core.$ZodIssue, value: unknown, decoded: unknown): Pick<Problem, "code" | "message"> {
  if (issue.code === "invalid_type" && decoded == null)
    return { code: MISSING.code, message: failureMessage(MISSING, value) };
  const named = issue.code === "custom" ? issue.params?.code : undefined;
  const code = typeof named === "string" ? named : issue.code;
  return {
    code,
    message: value === undefined ? sentence(issue.message) : `${quote(value)}: ${sentence(issue.message)}`,
  };
}

const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce<unknown>((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], root);

/** One record of a batch. */
type RecordAt = [records: Records, record: number];

function about(
  column: BoundColumn,
  [records, record]: RecordAt,
  path: readonly PropertyKey[],
  value: unknown,
  { code, message }: Problem,
): FieldProblem {
  const header = path.length === 0 ? column.header : column.header + pathText(path);
  const addressed =
    records.address && column.index >= 0 ? `${records.address(record, column.index)}: ${message}` : message;
  return { field: column.field.key, problem: { code, column: header, value, message: addressed } };
}

/** All of a record's errors, in the order of its fields: cells that did not decode, and rules that the others broke. */
export function problemsOf(
  columns: ReadonlyMap<string, BoundColumn>,
  place: RecordAt,
  input: RawRecord,
  failures: readonly CellFailure[],
  issues: readonly z.core.$ZodIssue[],
): FieldProblem[] {
  const found: FieldProblem[] = [];
  for (const { column, failure } of failures) {
    const value = failure.inner ? failure.inner.value : cellOf(place[0], place[1], column);
    found.push(
      about(column, place, failure.inner?.path ?? [], value, {
        code: failure.code,
        message: failureMessage(failure, value),
      }),
    );
  }
  const failed = failures.length > 0 && issues.length > 0 ? new Set(failures.map(({ column }) => column)) : undefined;
  for (const issue of issues) {
    const column = typeof issue.path[0] === "string" ? columns.get(issue.path[0]) : undefined;
    if (column && !failed?.has(column)) {
      const decoded = valueAt(input, issue.path);
      const value = issue.path.length > 1 ? decoded : cellOf(place[0], place[1], column);
      found.push(about(column, place, issue.path.slice(1), value, zodProblem(issue, value, decoded)));
    } else if (!column && !failed) found.push({ problem: zodProblem(issue, undefined, input) });
  }
  if (found.length < 2) return found;
  const order = new Map<string | undefined, number>([...columns.keys()].map((key, i) => [key, i]));
  return found.sort((a, b) => (order.get(a.field) ?? columns.size) - (order.get(b.field) ?? columns.size));
}
