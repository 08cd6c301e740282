import { MONTH_WORDS, WEEKDAY_WORDS } from "./month-words.js";

/** A language whose month names are read, by its ISO 639-1 code. */
export type Language = keyof typeof MONTH_WORDS;

/** The month that a word names in each language that has it. */
export type MonthMeanings = Partial<Record<Language, number>>;

interface Words {
  months: Map<string, MonthMeanings>;
  weekdays: Set<string>;
  /** The languages that share a word and differ on its month. */
  rivals: Language[];
}
let words: Words | undefined;

export const languages = (): Language[] => Object.keys(MONTH_WORDS) as Language[];

export const hasOneMeaning = (meanings: MonthMeanings): boolean => new Set(Object.values(meanings)).size === 1;

function load(): Words {
  const months = new Map<string, MonthMeanings>();
  for (const language of languages()) {
    for (const [i, forms] of MONTH_WORDS[language].split(",").entries()) {
      for (const word of forms.split(" ")) months.set(word, { ...months.get(word), [language]: i + 1 });
    }
  }
  const contested = [...months.values()].filter((meanings) => !hasOneMeaning(meanings));
  const rivals = languages().filter((language) => contested.some((meanings) => meanings[language]));
  words = { months, weekdays: new Set(WEEKDAY_WORDS.split(" ")), rivals };
  return words;
}

/** These take a word as `foldWord` gives it. */
export const monthsNamed = (word: string): MonthMeanings | undefined => (words ?? load()).months.get(word);
export const isWeekday = (word: string): boolean => (words ?? load()).weekdays.has(word);

export const rivalLanguages = (): Language[] => (words ?? load()).rivals;
