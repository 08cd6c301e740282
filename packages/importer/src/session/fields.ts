import type { Field } from "@intake/core";
import { type ColumnSpec, hasColumn, looseHeader, type TableSpec } from "@intake/core/binding";
import { metaOf } from "@intake/core/checking";
import { headerWords } from "@intake/core/wording";
import type { ImporterWording, OwnMessages } from "@intake/pages/messages";
import type { ColumnMatch } from "./state.js";

/** In which words a customer is spoken to. */
export interface LanguageOptions {
  /** `en`, `de`, `fr` or `es`, with a region if you like, or your own language with `messages`. */
  language?: string;
  /** Your own wording for any of the texts. */
  messages?: OwnMessages;
}

/** A header for a field that the Table matches as it stands. */
export function tableHeader({ field, names, options }: ColumnSpec): string {
  if (options?.header) return names[0];
  return (
    headerWords(field.key)
      .join(" ")
      .replace(/^./, (first) => first.toUpperCase()) || field.key
  );
}

export const mayBeEmpty = ({ optional, nullable, caught }: Field): boolean => optional || nullable || caught;

export const membersOf = (field: Field): unknown[] | undefined =>
  field.kind === "boolean" ? [true, false] : field.values;

/** The fields that need a column, or those that `from` names. One that is cut from another's cell, or takes a heading, needs none. */
export const fieldsToFill = ({ columns }: TableSpec): ColumnSpec[] =>
  columns.filter((column) => (hasColumn(column) || column.options?.from?.length) && !column.scoped);

/** A field in the customer's words. */
export function wordsFor(column: ColumnSpec, wording: ImporterWording) {
  const { field } = column;
  const { title, description } = { ...metaOf(field), ...wording.field(field.key) };
  const valueLabels = membersOf(field)?.map((value) => wording.value(field.key, value));
  return { label: title ?? tableHeader(column), description, valueLabels };
}

/** A Table's fields as a customer sees them, with no columns yet. */
export function fieldsToMatch(spec: TableSpec, wording: ImporterWording): ColumnMatch[] {
  return fieldsToFill(spec).map((column) => {
    const { field } = column;
    const needs = { required: !mayBeEmpty(field), values: membersOf(field), from: column.options?.from };
    return { field: field.key, ...wordsFor(column, wording), ...needs, header: null, by: null };
  });
}

/** The customer's words that a file may use in the place of the Table's. A word that could mean two things is not among them. */
export interface Vocabulary {
  /** By field: its header in the template. */
  titles: Map<string, string>;
  /** By field, as answers: the words for its values. */
  values: Record<string, Record<string, unknown>>;
}

/** For each thing: its first name if no other thing has that, and else undefined. */
function ownNames(things: readonly (readonly string[])[], simplify: (name: string) => string): (string | undefined)[] {
  const owners = new Map<string, number>();
  for (const names of things)
    for (const name of new Set(names.map(simplify))) owners.set(name, (owners.get(name) ?? 0) + 1);
  return things.map(([name]) => (owners.get(simplify(name)) === 1 ? name : undefined));
}

function valueWords({ field, options }: ColumnSpec, wording: ImporterWording): [word: string, value: unknown][] {
  const members = membersOf(field) ?? [];
  const { values: worded = {} } = wording.field(field.key);
  const tables = Object.entries(options?.values ?? {}).map(([word]) => [word]);
  const named = members.map((value) => [wording.value(field.key, value), String(value)]);
  const own = ownNames([...named, ...tables], (word) => word.trim().toLowerCase());
  return members.flatMap((value, i) => (own[i] && Object.hasOwn(worded, String(value)) ? [[own[i], value]] : []));
}

export function vocabularyOf(spec: TableSpec, wording: ImporterWording): Vocabulary {
  const columns = fieldsToFill(spec);
  const own = ownNames(
    columns.map((it) => [wordsFor(it, wording).label, ...it.names]),
    looseHeader,
  );
  const values = columns.flatMap((column) => {
    const words = valueWords(column, wording);
    return words.length > 0 ? [[column.field.key, Object.fromEntries(words)]] : [];
  });
  return {
    titles: new Map(columns.map((it, i) => [it.field.key, own[i] ?? tableHeader(it)])),
    values: Object.fromEntries(values),
  };
}
