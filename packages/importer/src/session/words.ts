import type { Answers, Records } from "@intake/core";
import { bind, cellOf, type TableSpec } from "@intake/core/binding";
import { Failure } from "@intake/core/cells";
import { suggestValue } from "@intake/core/checking";
import { cellUnder, textOf } from "../upload/cells.js";
import { mayBeEmpty, membersOf } from "./fields.js";
import type { HeldFile } from "./held-file.js";
import type { Pace } from "./pace.js";
import type { SavedFile, UnmatchedWord } from "./state.js";

/** A column with more words than this is the wrong column, or free text. The rest are fixed row by row. */
const MOST_WORDS = 100;
const MOST_DISTINCT = 5000;

/** Each distinct text of a column, whatever its case, and how often it occurs in a sound record. */
async function countWords(
  file: HeldFile,
  cellsIn: (records: Records) => (index: number) => unknown,
  most: number,
  pace: Pace,
) {
  const counts = new Map<string, { word: string; cell: unknown; count: number }>();
  for (const records of file.batches) {
    const damaged = new Set(records.damaged.map(({ record }) => record));
    const cellAt = cellsIn(records);
    await pace.each(0, records.length, (index) => {
      if (damaged.has(index)) return;
      const cell = cellAt(index);
      const word = textOf(cell).trim();
      const known = counts.get(word.toLowerCase());
      if (known) known.count++;
      else if (word !== "" && counts.size < most) counts.set(word.toLowerCase(), { word, cell, count: 1 });
    });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

type Meanings = SavedFile["values"];

/** What is known of words already, the surest first. */
export interface KnownWords {
  /** From this file's own step. */
  now: readonly UnmatchedWord[];
  /** From a file of the same shape. */
  own?: Meanings;
  /** From other files. They are only suggested. */
  others: Meanings[];
}

/** The words in enum and boolean columns that the Table does not know, with what was saved or is suggested for each. */
export async function unmatchedWords(
  spec: TableSpec,
  file: HeldFile,
  answers: Answers,
  { now, own = {}, others }: KnownWords,
  pace: Pace,
): Promise<UnmatchedWord[]> {
  const found: UnmatchedWord[] = [];
  for (const { field, index, header, decode, read } of bind(spec, file.headers, file.head.layout, answers).columns) {
    const members = (field.kind === "boolean" || field.kind === "enum") && membersOf(field);
    if (!members || index < 0) continue;
    const meaningIn = (saved: Meanings, word: string): unknown => {
      const [, value] =
        Object.entries(saved[field.key] ?? {}).find(([it]) => it.toLowerCase() === word.toLowerCase()) ?? [];
      return members.includes(value) || (value === null && mayBeEmpty(field)) ? value : undefined;
    };
    const match = (word: string): Pick<UnmatchedWord, "value" | "suggested" | "reused"> => {
      const known = meaningIn(own, word);
      if (known !== undefined) return { value: known, suggested: false, reused: true };
      const hints = [...others.map((it) => meaningIn(it, word)), suggestValue(word, members)];
      const value = hints.find((it) => it !== undefined);
      return { value, suggested: value !== undefined };
    };
    // A word is mapped after the Table has made its cell, and another sheet may have its columns in other places.
    const cellsIn = (records: Records) => {
      const { layout } = records;
      const bound = read && bind(spec, layout.headers ?? file.headers, layout, answers).columns;
      const made = bound?.find((it) => it.field.key === field.key);
      return (record: number) => (made ? cellOf(records, record, made) : cellUnder(records, record, header));
    };
    const unknown = (await countWords(file, cellsIn, MOST_DISTINCT + members.length, pace)).filter(
      ({ cell }) => typeof cell !== "object" && decode(cell) instanceof Failure,
    );
    for (const { word, count } of unknown.slice(0, MOST_WORDS)) {
      // Among thousands of values, each suggestion takes a while.
      await pace.breathe();
      const given = now.find((it) => it.field === field.key && it.word === word);
      found.push({ ...(given ?? match(word)), field: field.key, word, count });
    }
  }
  return found;
}

/** The mapped words as answers, added to some that there are. */
export function valueAnswers(
  words: readonly Pick<UnmatchedWord, "field" | "word" | "value">[],
  more: Meanings = {},
): Meanings {
  const all = new Map(Object.entries(more).map(([field, meanings]) => [field, Object.entries(meanings)]));
  for (const { field, word, value } of words)
    if (value !== undefined) all.set(field, [...(all.get(field) ?? []), [word, value]]);
  return Object.fromEntries([...all].map(([field, meanings]) => [field, Object.fromEntries(meanings)]));
}
