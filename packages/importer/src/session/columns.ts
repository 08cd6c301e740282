import type { Answers } from "@intake/core";
import { type BoundColumn, bind, type ColumnSpec, type TableSpec } from "@intake/core/binding";
import { textOf } from "../upload/cells.js";
import type { Filling, MadeColumn } from "../upload/choices.js";
import { tableHeader } from "./fields.js";
import type { HeldFile } from "./held-file.js";
import type { ColumnMatch, FileColumn } from "./state.js";

const EXAMPLES = 3;
const RECORDS_FOR_EXAMPLES = 50;

export function fileColumnsOf(file: HeldFile): FileColumn[] {
  const records = [...Array(Math.min(file.length, RECORDS_FOR_EXAMPLES)).keys()];
  return file.headers.map((header) => {
    const texts = records.map((record) => textOf(file.cell(record, header)).trim().slice(0, 100));
    return { header, examples: [...new Set(texts.filter(Boolean))].slice(0, EXAMPLES) };
  });
}

/** The file's column that a field's cells come from. */
export const sourceOf = ({ header, made }: ColumnMatch): string | null =>
  !made ? header : "from" in made ? made.from : null;

/** Gives some fields a header, a Filling or nothing. A field that had one of those columns loses it, as does the other half of a split. */
export function assigned(
  spec: TableSpec,
  file: HeldFile,
  columns: readonly ColumnMatch[],
  given: ReadonlyMap<string, string | Filling | null>,
): ColumnMatch[] {
  const taken = new Set([...file.headers, ...columns.flatMap((it) => (given.has(it.field) ? [] : (it.header ?? [])))]);
  const filled = (
    { made: _made, reused: _reused, ...column }: ColumnMatch,
    from: string | Filling | null,
  ): ColumnMatch => {
    if (from === null || typeof from === "string")
      return { ...column, header: from, by: from === null ? null : "choice" };
    let header = tableHeader(spec.columns.find((it) => it.field.key === column.field) as ColumnSpec);
    while (taken.has(header)) header += "*";
    taken.add(header);
    return { ...column, header, made: from, by: "choice" };
  };
  const next = columns.map((it) => (given.has(it.field) ? filled(it, given.get(it.field) ?? null) : it));
  const moved = [...columns.filter(({ made }) => made), ...next].filter(({ field }) => given.has(field));
  const lost = new Set(moved.flatMap((it) => sourceOf(it) ?? []));
  return next.map((it) => (!given.has(it.field) && lost.has(sourceOf(it) as string) ? filled(it, null) : it));
}

/** Whether the file has cells for a field, which can then be shown and edited. */
export const hasCells = ({ header, from, by }: ColumnMatch): boolean => (from ? by !== null : header !== null);

/** Whether a field reads a column of the file. */
export const reads = (column: ColumnMatch, header: string): boolean =>
  sourceOf(column) === header || !!column.from?.includes(header);

/** Whether a field has what it needs. */
export function isFilled(column: ColumnMatch): boolean {
  const { required, made } = column;
  return made && "text" in made ? made.text.trim() !== "" : hasCells(column) || !required;
}

export const madeColumns = (columns: readonly ColumnMatch[]): MadeColumn[] =>
  columns.flatMap(({ header, made }) => (made ? [{ ...made, header: header as string }] : []));

/**
 * The columns as answers. Where records bring their own keys any may lack one, and an object may have several columns,
 * so there only what a person picked is pinned.
 */
export function headerAnswers(spec: TableSpec, { head, headers }: HeldFile, columns: readonly ColumnMatch[]) {
  const byName = new Map(bind(spec, headers, head.layout).columns.map((it) => [it.field.key, it]));
  const pinned = columns.filter(({ field, header, from }) => {
    const { index, parts } = byName.get(field) as BoundColumn;
    return !from && (header !== headers[index] || (head.layout.headers && !parts));
  });
  return Object.fromEntries(pinned.map(({ field, header }) => [field, header])) as NonNullable<Answers["headers"]>;
}
