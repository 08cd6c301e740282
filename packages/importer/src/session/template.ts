import type { Field, Table } from "@intake/core";
import { type ColumnSpec, specOf } from "@intake/core/binding";
import { innermost, readBooleanWord, typeNameOf } from "@intake/core/cells";
import { type Fact, ImporterWording } from "@intake/pages/messages";
import { z } from "zod";
import {
  fieldsToFill,
  type LanguageOptions,
  mayBeEmpty,
  membersOf,
  type Vocabulary,
  vocabularyOf,
  wordsFor,
} from "./fields.js";
import { workbookOf } from "./workbook.js";

const TAKES = {
  integer: "whole",
  bigint: "whole",
  number: "number",
  decimal: "number",
  date: "date",
  datetime: "moment",
  instant: "moment",
  time: "time",
} as const;

/** A field's values, each as a word that the importer reads. */
function listOf({ field }: ColumnSpec, { values }: Vocabulary, wording: ImporterWording): string[] | undefined {
  const words = Object.entries(Object.hasOwn(values, field.key) ? values[field.key] : {});
  // Intake reads yes and no in each of its own languages, but not in every language that a team may add.
  const plain = (value: unknown): string => {
    const label = wording.value(field.key, value);
    return typeof value === "boolean" && readBooleanWord(label)?.value === value ? label : String(value);
  };
  return membersOf(field)?.map((value) => words.find(([, it]) => it === value)?.[0] ?? plain(value));
}

/** The sentence for each of JSON Schema's limits. */
const LIMITS = {
  minimum: "at_least",
  exclusiveMinimum: "more_than",
  maximum: "at_most",
  exclusiveMaximum: "less_than",
  minLength: "min_length",
  maxLength: "max_length",
} as const;

function limitsOf({ kind, schema, min, max }: Field): Fact[] {
  const isPlain = ["number", "integer", "string"].includes(kind);
  const stated: Record<string, unknown> = isPlain
    ? z.toJSONSchema(innermost(schema), { io: "input", unrepresentable: "any" })
    : { minimum: min, maximum: max };
  return Object.entries(LIMITS).flatMap(([name, key]) => {
    const limit = String(stated[name]);
    // Every whole number has the limits of a double.
    return Math.abs(Number(limit)) < Number.MAX_SAFE_INTEGER ? [{ key, values: { limit, count: limit } }] : [];
  });
}

/** What a column allows, as sentences. */
function rulesOf({ field, options }: ColumnSpec, list: string[] | undefined, wording: ImporterWording): string[] {
  if (list) return [wording.fact({ key: "one_of", values: { values: list.join(", ") } })];
  const type = typeNameOf(field);
  return [
    (type === "email" || type === "url") && wording.fact({ key: type, values: {} }),
    Object.hasOwn(TAKES, type) && wording.importer(`takes_${TAKES[type as keyof typeof TAKES]}`),
    options?.unit && wording.importer("takes_unit", { unit: options.unit }),
    field.scale && wording.fact({ key: "places", values: { count: String(field.scale) } }),
    ...limitsOf(field).map((it) => wording.fact(it)),
  ].filter((it) => typeof it === "string");
}

/** An empty workbook with a column for each field, for a customer to fill in. Its second sheet says what each requires and allows. */
export function templateFor(table: Table<unknown>, { language, messages }: LanguageOptions = {}): Promise<Blob> {
  const [spec, wording] = [specOf(table), new ImporterWording(language, messages)];
  const vocabulary = vocabularyOf(spec, wording);
  const columns = new Map<string, ColumnSpec>();
  const headers = new Set<string>();
  const inputs = spec.columns.flatMap(({ options }) => options?.from ?? []);
  for (const column of fieldsToFill(spec)) {
    // `from` finds a column only by the name that it has for it.
    const title = column.names.find((it) => inputs.includes(it)) ?? (vocabulary.titles.get(column.field.key) as string);
    if (!column.options?.from) columns.set(title, column);
    for (const header of column.options?.from ?? [title]) headers.add(header);
  }
  const lists = new Map([...columns].map(([title, column]) => [title, listOf(column, vocabulary, wording)]));
  // One cell in each row, so that the sheet is never taken for a table of records.
  const notes = [...columns].map(([title, column]) => {
    const { description } = wordsFor(column, wording);
    const need = wording.importer(mayBeEmpty(column.field) ? "optional" : "needs_column");
    return [
      `${title} (${need}):`,
      description && wording.fact({ text: description }),
      ...rulesOf(column, lists.get(title), wording),
    ]
      .filter(Boolean)
      .join(" ")
      .replace(/:$/, "");
  });
  const guide = { name: wording.importer("guide_name"), notes };
  const form = { lists: [...headers].map((header) => lists.get(header)), guide };
  return workbookOf([...headers], [], { sheet: wording.importer("records_name"), form });
}
