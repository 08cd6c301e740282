// Writes the names of months and weekdays from the CLDR data that Node carries: `node scripts/month-words.mjs`.
// The result is committed, so that the ICU of the machine that runs Intake changes no result.
import { writeFileSync } from "node:fs";
import { foldWord } from "../packages/core/dist/entry/cells.js";

const OUTPUT = new URL("../packages/core/src/cell/month-words.ts", import.meta.url);

/** Each language's locales. Croatian is here so that its `listopad`, October, is not taken for the Polish November. */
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
  fi: ["fi"],
  tr: ["tr"],
  ru: ["ru"],
  uk: ["uk"],
  cs: ["cs"],
  hr: ["hr"],
  ro: ["ro"],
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
const OTHER_WEEKDAYS = "tues weds thur thurs mon die mit don fre sam son";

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
const joined = (words, between) => [...new Set(words)].join(between);

const months = Object.entries(LOCALES).flatMap(([language, locales]) => {
  const forms = upTo(12).map((month) => [
    ...names(locales, "month", Date.UTC(2025, month - 1, 5)),
    ...(OTHER_FORMS[language]?.[month]?.split(" ") ?? []),
  ]);
  return forms[0].length > 0 ? [`  ${language}: "${forms.map((words) => joined(words, " ")).join(",")}",`] : [];
});
const weekdays = Object.values(LOCALES).flatMap((locales) =>
  upTo(7).flatMap((day) => names(locales, "weekday", Date.UTC(2025, 8, day))),
);

writeFileSync(
  OUTPUT,
  `// Written by scripts/month-words.mjs from CLDR ${process.versions.cldr} (© Unicode, Inc., under the Unicode License v3). Do not edit.

/** By language: the forms of each month, as \`foldWord\` gives them. */
export const MONTH_WORDS = {
${months.join("\n")}
};

export const WEEKDAY_WORDS =
  "${joined([...weekdays, ...OTHER_WEEKDAYS.split(" ")], " ")}";
`,
);
