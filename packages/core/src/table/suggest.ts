import type { Field } from "../cell/field.js";
import { headerWords } from "./header-words.js";
import { meaningOf } from "./suggest-words.js";

/** How far a suggestion can be trusted: `sure` is another name for the same thing, and `possible` is only a hint. */
export type Confidence = "sure" | "likely" | "possible";

/** A field that has no column yet. */
export interface Seeker {
  field: Field;
  /** Its key, its headers in the Table, and its title. */
  names: readonly string[];
  /** The share of a header's filled cells that the field takes, or undefined where there are none. */
  fit(header: string): number | undefined;
}

/** The header that a field probably means. */
export interface Suggestion {
  header: string;
  confidence: Confidence;
}

const [POSSIBLE, LIKELY, SYNONYM, SAME] = [1, 2, 3, 4];
/** Words that do not change what a column holds, as in `Customer email address`. */
const FILLER = /^(?:name|no|nr|num|number|address|code|customer|contact|client|user|your|the|of|primary|main)$/;

const wordsOf = (name: string): string[] =>
  headerWords(name.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss"));

/** Whether one letter is wrong, missing or swapped with the next. In a short word, or a number, that is another word. */
function isTypo(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 5 || a.replace(/\D/g, "") !== b.replace(/\D/g, "")) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}

/** Undefined where the names say nothing, and 0 where they are known to mean different things. */
function likeness(ours: string[], theirs: string[]): number | undefined {
  const [a, b] = [ours.join(""), theirs.join("")];
  if (a === "" || b === "") return undefined;
  if (a === b) return SAME;
  const [meaning, other] = [meaningOf(a), meaningOf(b)];
  if (meaning && other) return meaning.group !== other.group ? 0 : meaning.kind === other.kind ? SYNONYM : LIKELY;
  const isShared = (word: string, words: string[]): boolean =>
    words.some((it) => it === word || (meaningOf(word) && meaningOf(it)?.kind === meaningOf(word)?.kind));
  const ownWords = [ours.filter((it) => !isShared(it, theirs)), theirs.filter((it) => !isShared(it, ours))];
  // `Billing zip` is not `Shipping zip`, however many letters they share.
  if (ownWords.some((words) => words.length === 0) && ours.some((it) => isShared(it, theirs))) {
    const onlyFiller = [ours, theirs].some((words) => words.every((it) => FILLER.test(it)));
    if (!onlyFiller || ownWords.flat().every((it) => FILLER.test(it)))
      return ownWords.flat().every((it) => FILLER.test(it)) ? LIKELY : POSSIBLE;
  }
  return ours.length === theirs.length && ownWords[0].every((it) => it.length > 4) && isTypo(a, b) ? LIKELY : undefined;
}

function scoreOf({ field, fit }: Seeker, names: string[][], header: string, words: string[]): number {
  const scores = names.map((name) => likeness(name, words)).filter((score) => score !== undefined);
  if (scores.length === 0) {
    // Few columns would pass for addresses, or for an enum's words, by chance.
    const telling = field.format === "email" || field.format === "url" || field.kind === "enum";
    return telling && (fit(header) ?? 0) >= 0.9 ? POSSIBLE : 0;
  }
  const score = Math.max(...scores);
  // An enum's words can still be mapped.
  if (score === 0 || field.kind === "enum" || (fit(header) ?? 1) >= 0.5) return score;
  return score >= SYNONYM ? POSSIBLE : 0;
}

/** Suggests a header for each field. A wrong suggestion is worse than none, so where two fit equally there is none. */
export function suggestHeaders(seekers: readonly Seeker[], headers: readonly string[]): (Suggestion | undefined)[] {
  const words = headers.map((header) => wordsOf(header.slice(0, 100)));
  let pairs = seekers.flatMap((seeker, field) => {
    const names = seeker.names.map(wordsOf);
    return headers.flatMap((header, column) => {
      const score = scoreOf(seeker, names, header, words[column]);
      return score > 0 ? [{ field, column, score }] : [];
    });
  });
  const found: (Suggestion | undefined)[] = seekers.map(() => undefined);
  for (let score = SAME; score >= POSSIBLE; score--) {
    const best = pairs.filter((it) => it.score === score);
    const count = (side: "field" | "column"): Map<number, number> =>
      best.reduce((counts, it) => counts.set(it[side], (counts.get(it[side]) ?? 0) + 1), new Map());
    const [fields, columns] = [count("field"), count("column")];
    const confidence = score >= SYNONYM ? "sure" : score === LIKELY ? "likely" : "possible";
    for (const { field, column } of best)
      if (fields.get(field) === 1 && columns.get(column) === 1) found[field] = { header: headers[column], confidence };
    pairs = pairs.filter(({ field, column }) => !fields.has(field) && !columns.has(column));
  }
  return found;
}

/** Other headers that commonly mean what one of these does. */
export function synonymsOf(names: readonly string[]): string[] {
  return names.flatMap((name) => meaningOf(wordsOf(name).join(""))?.group.split(/[ |]/) ?? []);
}

/** The member of an enum that a word probably means: another spelling of it, its beginning, or a slip of one letter. */
export function suggestValue<Member>(word: string, members: readonly Member[]): Member | undefined {
  // `Aktiv` and `activo` are both `active`.
  const stem = (text: unknown): string => wordsOf(String(text)).join("").replaceAll("k", "c");
  const bare = (text: string): string => (text.length > 4 ? text.replace(/[aeo]$/, "") : text);
  const ours = stem(word);
  const tests = [
    (it: string) => bare(it) === bare(ours),
    (it: string) => /^\D+$/.test(ours) && it.startsWith(ours) && (ours.length > 2 || ours.length === 1),
    (it: string) => it[0] === ours[0] && isTypo(it, ours),
  ];
  // `A+` and `C#` lose their meaning with their signs.
  if (ours === "" || /[+#<>%-]$|^[+<>-]/.test(word)) return undefined;
  const fitting = tests.map((test) => members.filter((it) => test(stem(it)))).find((found) => found.length > 0);
  return fitting?.length === 1 ? fitting[0] : undefined;
}
