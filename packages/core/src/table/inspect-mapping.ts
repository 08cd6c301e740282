import { Failure } from "../cell/decoding.js";
import { soundRecords } from "../source/sound-records.js";
import type { Records } from "../source/source.js";
import { findAmbiguities } from "./ambiguities.js";
import { type Binding, type BoundColumn, cellOf } from "./binding.js";
import { hasColumn } from "./spec.js";
import { type Confidence, suggestHeaders, sureValue } from "./suggest.js";

/** One field on a mapping screen. */
export interface FieldMapping<Key extends string = string> {
  field: Key;
  /** The `title` of its type's `.meta()`. */
  title: string | null;
  type: string;
  required: boolean;
  /** The header that a run would use, or null. */
  header: string | null;
  /** Where there is none: the unused header that it probably means. A run uses it only once it is given as an answer. */
  suggestion: string | null;
  confidence: Confidence | null;
}

/** A column whose cells have two meanings. Give `validate` one of the `choices` as that `option`. */
export interface OpenQuestion<Key extends string = string> {
  field: Key;
  header: string;
  option: "dateOrder" | "decimal";
  choices: string[];
  example: string;
}

/** The answer that settles the cells which fail with a code. */
export const ANSWERED_BY: Record<string, OpenQuestion["option"] | undefined> = {
  ambiguous_date: "dateOrder",
  ambiguous_number: "decimal",
};

const CELLS_TO_TRY = 20;

/** Every header of a file. Where records bring their own keys, they are those of the head. */
export function headersOf(head: Records): string[] {
  return head.layout.headers ?? [...new Set(soundRecords(head).flatMap((it) => Object.keys(head.object(it))))];
}

/** A date or number with two meanings fits, since an answer settles it. So does an enum's word in another language. */
function takes({ decode, field }: BoundColumn, cell: unknown): boolean {
  const value = decode(cell);
  if (value instanceof Failure) return !!value.open || sureValue(String(cell), field.values ?? []) !== undefined;
  // The user's own rules are not run: they may be slow, or call a server.
  return field.format === "email"
    ? /\S@\S/.test(String(value))
    : field.format !== "url" || /^\w+:\/\/|^www\./.test(String(value));
}

/** Each field with its column or, where it has none, a suggestion. */
export function mappingOf({ columns, extras, headers }: Binding, head: Records): FieldMapping[] {
  const records = soundRecords(head).slice(0, 10 * CELLS_TO_TRY);
  const filled = (index: number): unknown[] =>
    records
      .map((record) => cellOf(head, record, { index, header: headers[index] }))
      .filter((cell) => String(cell ?? "").trim() !== "")
      .slice(0, CELLS_TO_TRY);
  const open = columns.filter((column) => column.index < 0 && hasColumn(column));
  const spare = new Map(open.length > 0 ? extras.map((index) => [headers[index], filled(index)]) : []);
  const seekers = open.map((column) => ({
    field: column.field,
    names: [column.field.key, ...column.names, column.title ?? ""],
    fit(header: string) {
      const cells = spare.get(header) ?? [];
      return cells.length > 0 ? cells.filter((cell) => takes(column, cell)).length / cells.length : undefined;
    },
  }));
  const texts = new Map([...spare].map(([header, cells]) => [header, cells.map((cell) => String(cell).trim())]));
  const keys = columns.map(({ field }) => field.key);
  const suggestions = suggestHeaders(seekers, texts, keys);
  const suggested = new Map(open.map((column, i) => [column, suggestions[i]]));
  return columns.map((column) => ({
    field: column.field.key,
    title: column.title ?? null,
    type: column.field.kind,
    required: !column.field.optional && !column.scoped,
    header: headers[column.index] ?? null,
    suggestion: suggested.get(column)?.header ?? null,
    confidence: suggested.get(column)?.confidence ?? null,
  }));
}

/** The columns whose spelling the head of a file leaves open. */
export function openQuestions(binding: Binding, head: Records): OpenQuestion[] {
  return findAmbiguities(binding, head, soundRecords(head)).flatMap(({ column, failure, record }) => {
    const option = ANSWERED_BY[failure.code];
    const example = String(cellOf(head, record, column)).trim();
    const question = { field: column.field.key, header: column.header, choices: [...(failure.choices ?? [])], example };
    return option ? [{ ...question, option }] : [];
  });
}
