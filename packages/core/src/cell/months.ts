import { MONTH_WORDS, RIVAL_MONTH_WORDS, WEEKDAY_WORDS } from "./month-words.js";

/** A language that shares a month's name with another, for a different month. */
export type Language = keyof typeof RIVAL_MONTH_WORDS;

export const rivalLanguages = (): Language[] => Object.keys(RIVAL_MONTH_WORDS) as Language[];

function unpacked(text: string): string[] {
  let word = "";
  return [...text.matchAll(/(\d)(\D*)/g)].map(([, shared, rest]) => {
    word = word.slice(0, Number(shared)) + rest;
    return word;
  });
}

/** The month that a word names or, where only rival languages have it, its month in each of them. */
type Meaning = number | Partial<Record<Language, number>>;
let months: Map<string, Meaning> | undefined;
let weekdays: Set<string> | undefined;

/** It takes a word as `foldWord` gives it. */
export function monthNamed(word: string): Meaning | undefined {
  if (!months) {
    months = new Map();
    for (const [language, line] of [...Object.entries(RIVAL_MONTH_WORDS), ["", MONTH_WORDS]]) {
      for (const [i, forms] of line.split(",").entries()) {
        for (const form of unpacked(forms))
          months.set(form, language ? { ...(months.get(form) as object), [language]: i + 1 } : i + 1);
      }
    }
  }
  return months.get(word);
}

export function isWeekday(word: string): boolean {
  weekdays ??= new Set(unpacked(WEEKDAY_WORDS));
  // In brackets after a date, Chinese leaves out the word for "week".
  return weekdays.has(word) || weekdays.has(`周${word}`);
}
