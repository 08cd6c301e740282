// A file's first records, kept in order. Counts forget which cell stood under which, and what a long cell is made of.
import type { Records } from "@intake/core";
import { detached } from "@intake/core/wording";

const MOST_RECORDS = 200;
const MOST_COLUMNS = 100;
const LONGEST_CELL = 300;

/** The trimmed text of each cell, by record and then by column. */
export type Head = string[][];

const textOf = (cell: unknown): string =>
  detached(
    String(cell ?? "")
      .trim()
      .slice(0, LONGEST_CELL),
  );

/** Adds a batch's sound records, as far as there is room. */
export function addToHead(head: Head, records: Records, sound: readonly number[]): void {
  const columns = records.layout.headers?.slice(0, MOST_COLUMNS);
  if (!columns) return;
  for (const record of sound.slice(0, MOST_RECORDS - head.length))
    head.push(columns.map((_, column) => textOf(records.cell(record, column))));
}

/** The head of a stretch of a file, followed by that of the next. */
export const joinHeads = (first: Head, next: Head): Head => [...first, ...next].slice(0, MOST_RECORDS);
