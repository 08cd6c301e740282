import type { Answers, Field } from "@intake/core";
import { type BoundColumn, bind, type ColumnSpec, type TableSpec } from "@intake/core/binding";
import { mappingOf, metaOf } from "@intake/core/checking";
import { headerWords } from "@intake/core/wording";
import { type HeldFile, textOf } from "./held-file.js";
import type { ColumnMatch, FileColumn, SavedAnswers } from "./state.js";

const EXAMPLES = 3;
const RECORDS_FOR_EXAMPLES = 50;

/** The header that a template gives a field. The Table matches it as it stands. */
export function templateHeader({ field, names, options }: ColumnSpec): string {
  if (options?.header) return names[0];
  return (
    headerWords(field.key)
      .join(" ")
      .replace(/^./, (first) => first.toUpperCase()) || field.key
  );
}

export const mayBeEmpty = ({ optional, nullable, caught }: Field): boolean => optional || nullable || caught;

/** A Table's fields as a customer sees them, with no columns yet. One that is cut from another's cell needs none. */
export function fieldsToMatch({ columns }: TableSpec): ColumnMatch[] {
  return columns
    .filter(({ options }) => options?.unitOf === undefined)
    .map((column) => {
      const { field } = column;
      const { title, description } = metaOf(field);
      const values = field.kind === "boolean" ? [true, false] : field.values;
      const label = title ?? templateHeader(column);
      return { field: field.key, label, description, required: !mayBeEmpty(field), header: null, by: null, values };
    });
}

export function fileColumnsOf(file: HeldFile): FileColumn[] {
  const records = [...Array(Math.min(file.length, RECORDS_FOR_EXAMPLES)).keys()];
  return file.headers.map((header) => {
    const texts = records.map((record) => textOf(file.cell(record, header)).trim().slice(0, 100));
    return { header, examples: [...new Set(texts.filter(Boolean))].slice(0, EXAMPLES) };
  });
}

/** Pairs fields with columns: by what was saved, then by name, then by suggestion. */
export function matchColumns(spec: TableSpec, { head, headers }: HeldFile, saved: SavedAnswers["columns"]) {
  const fields = fieldsToMatch(spec);
  // A position says nothing of what next month's column holds.
  const known = head.layout.headerless ? [] : headers.filter((header) => Object.hasOwn(saved, header));
  const chosen = new Map(known.map((header) => [saved[header], header]));
  const ignored = new Set(known.filter((header) => saved[header] === null));
  const answered = fields.flatMap(({ field }) => (chosen.has(field) ? [[field, chosen.get(field)]] : []));
  const binding = bind(spec, headers, head.layout, { headers: Object.fromEntries(answered) });
  const extras = binding.extras.filter((place) => !ignored.has(headers[place]));
  const mapping = new Map(mappingOf({ ...binding, extras }, head).map((it) => [it.field, it]));

  const columns = fields.map((column): ColumnMatch => {
    const { header = null, suggestion = null, confidence = null } = mapping.get(column.field) ?? {};
    if (header !== null && !ignored.has(header)) {
      const by = chosen.has(column.field) ? "choice" : head.layout.headerless ? "likely" : "name";
      return { ...column, header, by };
    }
    if (confidence === "possible") return { ...column, hint: suggestion ?? undefined };
    return { ...column, header: suggestion, by: confidence };
  });
  // A column that nobody has seen is worth a look, unless every field has one already.
  const isSettled = ({ by, required }: ColumnMatch): boolean =>
    by === "name" || by === "choice" || (by === null && !required && extras.length === 0);
  return { columns, settled: columns.every(isSettled) };
}

/**
 * The columns as answers. Where records bring their own keys any may lack one, and an object may have several columns,
 * so there only what a person picked is pinned.
 */
export function headerAnswers(spec: TableSpec, { head, headers }: HeldFile, columns: readonly ColumnMatch[]) {
  const byName = new Map(bind(spec, headers, head.layout).columns.map((it) => [it.field.key, it]));
  const pinned = columns.filter(({ field, header }) => {
    const { index, parts } = byName.get(field) as BoundColumn;
    return header !== headers[index] || (head.layout.headers && !parts);
  });
  return Object.fromEntries(pinned.map(({ field, header }) => [field, header])) as NonNullable<Answers["headers"]>;
}
