// Writes the names of months and weekdays from the CLDR data that Node carries: `node scripts/month-words.mjs`.
// The result is committed, so that the ICU of the machine that runs Intake changes no result.
import { writeFileSync } from "node:fs";
import { foldWord } from "../packages/core/dist/entry/cells.js";

const OUTPUT = new URL("../packages/core/src/cell/month-words.ts", import.meta.url);

/** Each language's locales. Czech and Croatian are here so that their months are not taken for other Polish ones. */
const LOCALES = {
  en: ["en", "en-GB"],
  de: ["de", "de-AT"],
  fr: ["fr", "fr-CA"],
  es: ["es", "es-MX", "es-PE"],
  pt: ["pt", "pt-PT"],
  it: ["it"],
  nl: ["nl"],
  pl: ["pl"],
  sv: ["sv"],
  da: ["da"],
  no: ["nb"],
  tr: ["tr"],
  ru: ["ru"],
  cs: ["cs"],
  hr: ["hr"],
  zh: ["zh", "zh-TW"],
  ja: ["ja"],
  ko: ["ko"],
};

/** What Excel, Windows and keyboards without umlauts write, and CLDR does not: by language and month. */
const OTHER_FORMS = {
  de: { 3: "mrz maerz" },
  fr: { 2: "fev", 7: "jul" },
  nl: { 3: "maa" },
  ru: { 2: "фев", 9: "сен", 11: "ноя" },
};
const OTHER_WEEKDAYS = "tues weds thur thurs";

function names(locales, type, date) {
  const contexts = [{}, { day: "numeric", year: "numeric", month: "long" }];
  const words = locales.flatMap((locale) =>
    ["long", "short"].flatMap((width) =>
      contexts.map((context) => {
        const format = new Intl.DateTimeFormat(locale, { ...context, [type]: width, timeZone: "UTC" });
        return foldWord(format.formatToParts(date).find((part) => part.type === type).value).replaceAll(".", "");
      }),
    ),
  );
  // Chinese, Japanese and Korean number their months.
  return words.filter((word) => !/\d|月$/.test(word) || type === "weekday");
}

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** Sorted, and each word after a digit that says how many letters it shares with the one before: `0jan3uar`. */
function packed(words) {
  return [...new Set(words)].sort().reduce((text, word, i, all) => {
    let shared = 0;
    while (shared < 9 && shared < word.length && word[shared] === all[i - 1]?.[shared]) shared++;
    return text + shared + word.slice(shared);
  }, "");
}

const monthsOf = (language) =>
  upTo(12).map((month) => [
    ...names(LOCALES[language], "month", Date.UTC(2025, month - 1, 5)),
    ...(OTHER_FORMS[language]?.[month]?.split(" ") ?? []),
  ]);
const months = new Map(Object.keys(LOCALES).map((language) => [language, monthsOf(language)]));

/** Whether another language uses one of this one's words for another month. */
const isRival = (language) =>
  months
    .get(language)
    .some((words, month) =>
      [...months.values()].some((others) =>
        others.some((theirs, i) => i !== month && theirs.some((word) => words.includes(word))),
      ),
    );
const rivals = [...months.keys()].filter(isRival);
const line = (languages) =>
  upTo(12)
    .map((month) => packed(languages.flatMap((language) => months.get(language)[month - 1])))
    .join(",");

const weekdays = Object.entries(LOCALES)
  .filter(([language]) => language !== "cs" && language !== "hr")
  .flatMap(([, locales]) => upTo(7).flatMap((day) => names(locales, "weekday", Date.UTC(2025, 8, day))));

writeFileSync(
  OUTPUT,
  `// Written by scripts/month-words.mjs from CLDR ${process.versions.cldr} (© Unicode, Inc., under the Unicode License v3). Do not edit.
// Words are as \`foldWord\` gives them. Each follows a digit: the letters that it shares with the word before.

/** The forms of each month, in the languages whose words all have one meaning. */
export const MONTH_WORDS =
  "${line([...months.keys()].filter((language) => !rivals.includes(language)))}";

/** The same for each language that shares a word with another, for a different month. */
export const RIVAL_MONTH_WORDS = {
${rivals.map((language) => `  ${language}: "${line([language])}",`).join("\n")}
};

export const WEEKDAY_WORDS =
  "${packed([...weekdays, ...OTHER_WEEKDAYS.split(" ")])}";
`,
);
