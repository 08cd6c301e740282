import type { Answers } from "@intake/core";
import { bind, type TableSpec } from "@intake/core/binding";
import { Failure } from "@intake/core/cells";
import { suggestValue } from "@intake/core/checking";
import { mayBeEmpty } from "./columns.js";
import { type HeldFile, textOf } from "./held-file.js";
import type { Pace } from "./pace.js";
import type { SavedAnswers, UnmatchedWord } from "./state.js";

/** A column with more words than this is the wrong column, or free text. The rest are fixed row by row. */
const MOST_WORDS = 100;
const MOST_DISTINCT = 5000;

/** Each distinct text of a column, whatever its case, and how often it occurs in a sound record. */
async function countWords(file: HeldFile, header: string, pace: Pace) {
  const counts = new Map<string, { word: string; cell: unknown; count: number }>();
  let start = 0;
  for (const records of file.batches) {
    const damaged = new Set(records.damaged.map(({ record }) => record));
    await pace.each(0, records.length, (index) => {
      if (damaged.has(index)) return;
      const cell = file.cell(start + index, header);
      const word = textOf(cell).trim();
      const known = counts.get(word.toLowerCase());
      if (known) known.count++;
      else if (word !== "" && counts.size < MOST_DISTINCT) counts.set(word.toLowerCase(), { word, cell, count: 1 });
    });
    start += records.length;
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

/** The words in enum and boolean columns that the Table does not know, with what was saved or is suggested for each. */
export async function unmatchedWords(
  spec: TableSpec,
  file: HeldFile,
  answers: Answers,
  saved: SavedAnswers["values"],
  pace: Pace,
): Promise<UnmatchedWord[]> {
  const found: UnmatchedWord[] = [];
  for (const { field, index, header, decode } of bind(spec, file.headers, file.head.layout, answers).columns) {
    const members = field.kind === "boolean" ? [true, false] : field.kind === "enum" && field.values;
    if (!members || index < 0) continue;
    const before = new Map(Object.entries(saved[field.key] ?? {}).map(([word, value]) => [word.toLowerCase(), value]));
    const unknown = (await countWords(file, header, pace)).filter(
      ({ cell }) => typeof cell !== "object" && decode(cell) instanceof Failure,
    );
    for (const { word, count } of unknown.slice(0, MOST_WORDS)) {
      const known = before.get(word.toLowerCase());
      const stands = members.includes(known) || (known === null && mayBeEmpty(field));
      const value = stands ? known : suggestValue(word, members);
      found.push({ field: field.key, word, count, value, suggested: !stands && value !== undefined });
    }
  }
  return found;
}

/** The mapped words as answers. */
export function valueAnswers(words: readonly UnmatchedWord[]): SavedAnswers["values"] {
  const mapped = words.filter(({ value }) => value !== undefined);
  const wordsOf = (field: string) => mapped.filter((it) => it.field === field).map(({ word, value }) => [word, value]);
  const fields = [...new Set(mapped.map(({ field }) => field))];
  return Object.fromEntries(fields.map((field) => [field, Object.fromEntries(wordsOf(field))]));
}
