import type { z } from "zod";
import { compareDecimals } from "../cell/decimal-text.js";
import { MISSING } from "../cell/decode.js";
import type { Failure } from "../cell/decoding.js";
import { innermost } from "../cell/definition.js";
import type { Field } from "../cell/field.js";
import { IntakeError, messageOf } from "../rejection/error.js";
import { type Problem, withCause } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import type { RawRecord, Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "./binding.js";
import { isBlank } from "./bound-column.js";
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
  const code = thrown instanceof IntakeError ? thrown.code : "stage_threw";
  return withCause({ code, message: messageOf(thrown) }, thrown);
}

/** The wording for a cell that does not decode. */
export function failureMessage({ code, reason }: Failure, value: unknown): string {
  if (code !== MISSING.code) return `${quote(value)} ${reason}`;
  return value === undefined ? "The value is missing, and one is required." : `The cell ${reason}`;
}

/** The codes of cells that are not of their type, which is what a zod type's own message speaks of. */
const NOT_OF_TYPE = /^(?:invalid_|required$|too_many_places$)/;

/** The field at a path inside another. */
function fieldAt(field: Field | undefined, [step, ...path]: readonly PropertyKey[]): Field | undefined {
  if (step === undefined) return field;
  return fieldAt(field?.fields?.find(({ key }) => field.kind === "array" || key === step) ?? field?.rest, path);
}

/** The message that the schema gives a type, as in `z.number({ error })`. */
function ownMessage(field: Field, input: unknown): string | undefined {
  const { values, kind } = field;
  const issue = values ? { code: "invalid_value", values } : { code: "invalid_type", expected: kind };
  const said = innermost(field.schema)._zod.def.error?.({ ...issue, input } as never);
  return typeof said === "string" ? said : said?.message;
}

/** A message of zod's or of the schema's, after the value that it is about. */
const withValue = (value: unknown, message: string): string =>
  value === undefined ? sentence(message) : `${quote(value)}: ${sentence(message)}`;

function failureProblem(failure: Failure, value: unknown, field?: Field): Problem {
  const { code } = failure;
  const input = code === MISSING.code ? undefined : value;
  const own = field && NOT_OF_TYPE.test(code) ? ownMessage(field, input) : undefined;
  return { code, message: own ? withValue(input, own) : failureMessage(failure, value) };
}

function codeOf(issue: z.core.$ZodIssue, decoded: unknown, field?: Field): string {
  if (issue.code === "custom" && typeof issue.params?.code === "string") return issue.params.code;
  // zod knows a decimal's limits as one format, and a decoded cell can break only those on its size.
  if (issue.code !== "invalid_format" || issue.format !== "decimal" || field?.kind !== "decimal") return issue.code;
  return field.min && typeof decoded === "string" && compareDecimals(decoded, field.min) < 0 ? "too_small" : "too_big";
}

function zodProblem(issue: z.core.$ZodIssue, value: unknown, decoded: unknown, field?: Field): Problem {
  if (issue.code === "invalid_type" && decoded == null) return failureProblem(MISSING, value, field);
  return { code: codeOf(issue, decoded, field), message: withValue(value, issue.message) };
}

const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce<unknown>((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], root);

/** One record of a batch. */
type RecordAt = [records: Records, record: number];

/** The column that a path into a field leads to, where the field has dotted headers, and what is left of the path. */
function partAt(column: BoundColumn, path: readonly PropertyKey[]): [BoundColumn, readonly PropertyKey[]] {
  const part = column.parts?.find(({ field }) => field.key === path[0]);
  return part ? partAt(part, path.slice(1)) : [column, path];
}

function about(
  column: BoundColumn,
  [records, record]: RecordAt,
  path: readonly PropertyKey[],
  value: unknown,
  { code, message }: Problem,
): FieldProblem {
  const [part, rest] = partAt(column, path);
  // Of several columns, such as debit and credit, the one that is filled is to blame.
  const leaf = part.inputs?.find((input) => !isBlank(cellOf(records, record, input))) ?? part;
  const field = column.field.key;
  const addressed = records.address && leaf.index >= 0 ? `${records.address(record, leaf.index)}: ${message}` : message;
  return { field, problem: { code, field, column: leaf.header + pathText(rest), value, message: addressed } };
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
    // An amount that cannot be read has no unit, and that is no second error.
    const owner = column.options?.unitOf;
    if (owner && failures.some((other) => other.column.field.key === owner)) continue;
    const { path, value } = failure.inner ?? { path: [], value: cellOf(place[0], place[1], column) };
    found.push(about(column, place, path, value, failureProblem(failure, value, fieldAt(column.field, path))));
    const objection = column.how.votes?.firstObjection;
    if (objection && typeof value === "string" && objection.cell === value.trim())
      objection.line ??= place[0].line(place[1]);
  }
  const failed = failures.length > 0 && issues.length > 0 ? new Set(failures.map(({ column }) => column)) : undefined;
  for (const issue of issues) {
    const column = typeof issue.path[0] === "string" ? columns.get(issue.path[0]) : undefined;
    if (column && !failed?.has(column)) {
      const decoded = valueAt(input, issue.path);
      const value = issue.path.length > 1 ? decoded : cellOf(place[0], place[1], column);
      const path = issue.path.slice(1);
      found.push(about(column, place, path, value, zodProblem(issue, value, decoded, fieldAt(column.field, path))));
    } else if (!column && !failed) found.push({ problem: zodProblem(issue, undefined, input) });
  }
  if (found.length < 2) return found;
  const order = new Map<string | undefined, number>([...columns.keys()].map((key, i) => [key, i]));
  return found.sort((a, b) => (order.get(a.field) ?? columns.size) - (order.get(b.field) ?? columns.size));
}
