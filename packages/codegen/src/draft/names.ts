import { headerWords } from "@intake/core/wording";

/** The longest name with which the module's own lines stay within a formatter's width. */
const LONGEST = 20;
/** Words that a `const` cannot be called, or that the module uses itself. */
const TAKEN = new Set(
  `arguments await break case catch class const continue debugger decimal default defineTable delete do else enum eval export
  exports extends false finally for function if implements import in instanceof interface let new null package private
  protected public require return static super switch this throw true try typeof undefined var void while with yield z`.split(
    /\s+/,
  ),
);
/** Globals that a module would be sorry to hide. */
const GLOBALS = new Set(
  "Array Boolean Date Error Function Map Number Object Promise Record Set String Symbol".split(" "),
);

const capitalised = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase());

function singular(word: string): string {
  if (/(?:ss|us|is|ics|series|species|news)$/.test(word) || word.length < 4) return word;
  if (/(?:movie|cookie)s$/.test(word)) return word.slice(0, -1);
  return word.replace(/(?<=[^aeiou])ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|s$/, "");
}

/** The names of the Table and of its row type, such as `orders` and `Order`. */
export function namesFor(name: string): { table: string; row: string } {
  const all = headerWords(name.replace(/[^\p{ID_Continue}]/gu, " ").replace(/^\P{L}+/u, ""));
  const words = all.filter((_, i) => i === 0 || all.slice(0, i + 1).join("").length <= LONGEST);
  if (words.length === 0) return { table: "rows", row: "Row" };
  words[0] = [...words[0]].slice(0, LONGEST).join("");
  const table = words.map((word, i) => (i === 0 ? word : capitalised(word))).join("");
  const row = words.map((word, i) => capitalised(i === words.length - 1 ? singular(word) : word)).join("");
  return {
    table: TAKEN.has(table) ? `${table}Table` : table,
    row: row === table || GLOBALS.has(row) ? `${row}Row` : row,
  };
}
