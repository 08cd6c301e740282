import type { Table } from "@intake/core";
import { type ColumnSpec, specOf } from "@intake/core/binding";
import { readBooleanWord, typeNameOf } from "@intake/core/cells";
import { Wording } from "@intake/pages/messages";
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
function listOf({ field }: ColumnSpec, { values }: Vocabulary, wording: Wording): string[] | undefined {
  const words = Object.entries(Object.hasOwn(values, field.key) ? values[field.key] : {});
  // Intake reads yes and no in each of its own languages, but not in every language that a team may add.
  const plain = (value: unknown): string => {
    const label = wording.value(field.key, value);
    return typeof value === "boolean" && readBooleanWord(label)?.value === value ? label : String(value);
  };
  return membersOf(field)?.map((value) => words.find(([, it]) => it === value)?.[0] ?? plain(value));
}

/** What a column allows, as sentences. */
function rulesOf({ field, options }: ColumnSpec, list: string[] | undefined, wording: Wording): string[] {
  const fact = (
    key: "one_of" | "email" | "url" | "places" | "at_least" | "at_most",
    values: Record<string, string> = {},
  ) => wording.fact({ key, values });
  if (list) return [fact("one_of", { values: list.join(", ") })];
  const type = typeNameOf(field);
  if (type === "email" || type === "url") return [fact(type)];
  const { min, max } = field;
  return [
    Object.hasOwn(TAKES, type) && wording.importer(`takes_${TAKES[type as keyof typeof TAKES]}`),
    options?.unit && wording.importer("takes_unit", { unit: options.unit }),
    field.scale && fact("places", { count: String(field.scale) }),
    min !== undefined && fact("at_least", { limit: String(min) }),
    max !== undefined && fact("at_most", { limit: String(max) }),
  ].filter((it) => typeof it === "string");
}

/** An empty workbook with a column for each field, for a customer to fill in. Its second sheet says what each requires and allows. */
export function templateFor(table: Table<unknown>, { language, messages }: LanguageOptions = {}): Promise<Blob> {
  const [spec, wording] = [specOf(table), new Wording(language, messages)];
  const vocabulary = vocabularyOf(spec, wording);
  const columns = new Map(fieldsToFill(spec).map((it) => [vocabulary.titles.get(it.field.key) as string, it]));
  const lists = [...columns.values()].map((column) => listOf(column, vocabulary, wording));
  // One cell in each row, so that the sheet is never taken for a table of records.
  const notes = [...columns].map(([title, column], i) => {
    const { description } = wordsFor(column, wording);
    const need = wording.importer(mayBeEmpty(column.field) ? "optional" : "needs_column");
    return [
      `${title} (${need}):`,
      description && wording.fact({ text: description }),
      ...rulesOf(column, lists[i], wording),
    ]
      .filter(Boolean)
      .join(" ")
      .replace(/:$/, "");
  });
  const guide = { name: wording.importer("guide_name"), notes };
  return workbookOf([...columns.keys()], [], { sheet: wording.importer("records_name"), form: { lists, guide } });
}
