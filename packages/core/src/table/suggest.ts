import type { Field } from "../cell/field.js";
import { remembering } from "../cell/remembering.js";
import { distance, isOf, isTypo, readingsOf, type Term, wordsOf } from "./suggest-terms.js";
import { columnMeanings, valueMeanings } from "./suggest-words.js";

/** How far a suggestion can be trusted: `sure` is another name for the same thing, and `possible` is only a hint. */
export type Confidence = "sure" | "likely" | "possible";

/** A field that has no column yet. */
export interface Seeker {
  field: Pick<Field, "kind" | "format">;
  /** Its key, its headers in the Table, and its title. */
  names: readonly string[];
  /** The share of a header's filled cells that the field takes, or undefined where there are none. */
  fit(header: string): number | undefined;
}

/** The header that a field probably means, if one stands out, and the others that it could mean, best first. */
export interface Suggestion {
  header?: string;
  confidence?: Confidence;
  others: string[];
}

/** Scores. Each `STEP` ranks two headers of one confidence. */
const [POSSIBLE, LIKELY, SYNONYM, SAME, STEP] = [100, 200, 300, 400, 10];
/** Whose column it is, as in `Variant price`. */
const OWNER = /^(?:item|order|purchase|payment|transaction|invoice|customer|contact)$/;
/** What says nothing without its owner. */
const GENERIC = /^(?:name|nom|number|id|address|customer|contact)$/;
/** Words that do not change what a column holds, as in `Main email address`. */
const FILLER = /^(?:name|nom|address|url|your|primary|main|html)$/;
/** Words that say which of its sort a column is, and so matter only where there is another. */
const VARIETY = /^(?:net|gross|regular|available|eur|usd|gbp|chf|kg|g|lb|lbs|utc)$/;
/** What has a name, so that its number is something else. */
const NAMED =
  /^(?:name|nom|title|item|customer|contact|company|supplier|vendor|brand|manufacturer|category|payee|tax)$/;
/** What a product may be called by, best first. */
const PRODUCT_NAMES = [/^(?:name|nom)$/, /^(?:title|designation)$/, /^item$/, /^description$/];

const isWordy = (cell: string): boolean => /\p{L}/u.test(cell) && (cell.includes(" ") || !/\d/.test(cell));
const isGtin = (cell: string): boolean =>
  /^\d{12,14}$/.test(cell) && [...cell].reverse().reduce((sum, it, i) => sum + +it * (i % 2 ? 3 : 1), 0) % 10 === 0;

/** What the cells of some kinds of column look like and, where few others would, what tells them with no name. */
const LOOKS: [kinds: RegExp, usual: (cell: string) => boolean, telling?: (cell: string) => boolean][] = [
  [/^(?:name|title)$/, (cell) => isWordy(cell) && cell.length < 200],
  [/^description$/, isWordy],
  [
    /^sku$/,
    (cell) =>
      cell.length < 50 && !isGtin(cell) && (/\d/.test(cell) ? !/ .* /.test(cell) : !/ |^\p{Lu}\p{Ll}+$/u.test(cell)),
  ],
  [/^barcode$/, (cell) => /^'?\d[\d.,E+]{7,}$/.test(cell), isGtin],
  [/^currency$/, (cell) => !/\d/.test(cell), (cell) => /^(?:EUR|USD|GBP|CHF|JPY|CAD|AUD|\p{Sc})$/u.test(cell)],
  [/^iban$/, (cell) => /^[a-z]{2}\d/i.test(cell), (cell) => /^[A-Z]{2}\d\d(?: ?[A-Z\d]){11,30}$/.test(cell)],
];

/** The terms of one name that the other lacks, and how near the rest are. */
function compare(ours: readonly Term[], theirs: readonly Term[]) {
  const gapTo = (term: Term, others: readonly Term[]): number => Math.min(...others.map((it) => distance(term, it)));
  const shared = ours.filter((it) => gapTo(it, theirs) < Infinity);
  return {
    shared,
    gap: Math.max(...shared.map((it) => gapTo(it, theirs))),
    lacking: ours.filter((it) => !shared.includes(it)),
    added: theirs.filter((it) => gapTo(it, ours) === Infinity),
  };
}

/** How alike a field's name and a header are. */
function likeness(ours: Term[], theirs: Term[]): number {
  const { shared, gap, lacking, added } = compare(ours, theirs);
  // `Billing zip` is not `Shipping zip`, however many letters they share.
  if (shared.length === 0 || (lacking.length > 0 && added.length > 0)) return 0;
  const extra = [...lacking, ...added];
  if (extra.length === 0 && gap === 0 && ours.length === theirs.length)
    return shared.every(({ meanings }) => meanings.length > 0) ? SYNONYM : LIKELY + STEP;
  // A bare `No` may number anything.
  const isNumber = (term: Term): boolean => isOf(term, /^(?:number|id|ref)$/);
  if (gap > 0 && shared.every(isNumber) && theirs.some(isNumber)) return extra.length === 0 && gap === 1 ? POSSIBLE : 0;
  const isGeneric = shared.every((it) => isOf(it, GENERIC));
  const scores = extra.map((term) => {
    if (isOf(term, /^(?:number|id)$/)) return shared.some((it) => isOf(it, NAMED) || isOf(it, GENERIC)) ? 0 : LIKELY;
    if (isOf(term, FILLER)) return LIKELY;
    if (isOf(term, OWNER)) {
      if (!isGeneric) return LIKELY;
      if (gap > 0) return 0;
      if (shared.some((it) => isOf(it, /^(?:number|id)$/))) return POSSIBLE;
      return isOf(term, /^(?:customer|contact)$/) ? LIKELY : 0;
    }
    if (isOf(term, VARIETY)) return lacking.length > 0 ? POSSIBLE : LIKELY;
    // `Weight unit` and `Tax status` are about something else.
    return isGeneric || gap > 1 || (term.meanings.length > 0 && !isOf(term, /^total$/)) ? 0 : POSSIBLE;
  });
  const least = Math.min(LIKELY, ...scores);
  if (least === 0 || scores.filter((it) => it === POSSIBLE).length > 1) return 0;
  return least - STEP * Math.max(0, gap - 1);
}

/** Among goods, `Title`, `Product` and even `Description` are names, and `Product` may as well be a sku. */
function likenessOfGoods(ours: Term[], theirs: Term[]): number {
  const [a, b] = [ours, theirs].map((terms) => {
    const own = terms.length > 1 ? terms.filter((it) => !isOf(it, /^item$/)) : terms;
    return own.length === 1 ? PRODUCT_NAMES.findIndex((kinds) => isOf(own[0], kinds)) : -1;
  });
  if (b === 2 && ours.length === 1 && isOf(ours[0], /^sku$/)) return LIKELY - 2 * STEP;
  return a >= 0 && a < 3 && b >= 0 ? LIKELY - STEP * Math.max(0, b - 1) : 0;
}

interface Name {
  words: string[];
  readings: Term[][];
}

const nameOf = (name: string): Name => ({ words: wordsOf(name), readings: readingsOf(name) });
const isKnown = ({ readings: [terms] }: Name): boolean =>
  terms.length > 0 && terms.every((it) => it.meanings.length > 0 && !isOf(it, OWNER));

function scoreOfNames(ours: Name, theirs: Name, goods: boolean): number {
  const [a, b] = [ours.words.join(""), theirs.words.join("")];
  if (a === b) return a === "" ? 0 : SAME;
  const slips = ours.words.length === theirs.words.length && !(isKnown(ours) && isKnown(theirs)) && isTypo(a, b);
  if (slips && ours.words.every((it) => it.length > 4 || theirs.words.includes(it))) return LIKELY;
  let best = 0;
  // Taken apart on both sides, `Price unit` would be `unitPrice`.
  for (const [i, x] of ours.readings.entries())
    for (const y of theirs.readings.slice(0, 2 - i))
      best = Math.max(best, likeness(x, y), goods ? likenessOfGoods(x, y) : 0);
  return best;
}

interface Column extends Name {
  header: string;
  cells: readonly string[];
}

const asksYesOrNo = ({ header, words }: Column): boolean => header.endsWith("?") || /^(?:is|has)$/.test(words[0]);

function scorer({ field, fit, names: given }: Seeker, goods: boolean): (column: Column) => number {
  const names = [...new Set(given)].map(nameOf);
  const terms = names.flatMap(({ readings }) => readings[0]);
  const [, usual, telling] =
    (field.kind === "string" && LOOKS.find(([kinds]) => terms.some((it) => isOf(it, kinds)))) || [];
  const isChoice = field.kind === "enum" || field.kind === "boolean";
  // Few columns would pass for addresses, or for an enum's words, by chance.
  const hasTellingType = field.format === "email" || field.format === "url" || field.kind === "enum";
  return (column) => {
    const { header, cells } = column;
    const score = Math.max(0, ...names.map((name) => scoreOfNames(name, column, goods)));
    if (score === 0 && !hasTellingType && !telling) return 0;
    const fits = fit(header);
    if (fits === undefined) return score > POSSIBLE ? score - 3 * STEP : 0;
    const share = (test: (cell: string) => boolean): number => cells.filter(test).length / (cells.length || 1);
    const tells = (telling ? share(telling) : hasTellingType ? fits : 0) >= 0.9;
    if (score === 0) return tells && (telling || !(isKnown(column) && names.some(isKnown))) ? POSSIBLE - 2 * STEP : 0;
    if (tells) return Math.max(score, field.format ? 0 : LIKELY - 3 * STEP) + 1;
    const looksRight = (!usual || cells.length === 0 || share(usual) >= 0.5) && (isChoice || !asksYesOrNo(column));
    // An enum's words can still be mapped.
    if ((field.kind === "enum" && score >= LIKELY) || (fits >= 0.5 && looksRight)) return score;
    return score < SYNONYM ? 0 : fits >= 0.5 ? LIKELY : POSSIBLE;
  };
}

/**
 * Suggests a header for each field, from the first filled cells of each spare one. `keys` are those of all the fields,
 * which tell what the rows are. A wrong suggestion is worse than none, so where two fit equally there is none.
 */
export function suggestHeaders(
  seekers: readonly Seeker[],
  spare: ReadonlyMap<string, readonly string[]>,
  keys: readonly string[],
): Suggestion[] {
  const goods = keys.some((key) =>
    readingsOf(key)[0].some((it) => isOf(it, /^(?:item|sku|barcode|brand|price|unitprice|stock)$/)),
  );
  const columns = [...spare].map(([header, cells]): Column => ({ header, cells, ...nameOf(header) }));
  const pairs = seekers
    .flatMap((seeker, field) => {
      const scoreOf = scorer(seeker, goods);
      return columns.map((it) => ({ field, header: it.header, score: scoreOf(it) })).filter(({ score }) => score > 0);
    })
    .sort((a, b) => b.score - a.score);
  const found = seekers.map((): Suggestion => ({ others: [] }));
  let open = pairs;
  while (open.length > 0) {
    const { score } = open[0];
    const best = open.filter((it) => it.score === score);
    const count = (side: "field" | "header"): Map<unknown, number> =>
      best.reduce((counts, it) => counts.set(it[side], (counts.get(it[side]) ?? 0) + 1), new Map());
    const [fields, headers] = [count("field"), count("header")];
    const confidence = score > LIKELY + 5 * STEP ? "sure" : score > POSSIBLE + 2 * STEP ? "likely" : "possible";
    for (const { field, header } of best)
      if (fields.get(field) === 1 && headers.get(header) === 1) found[field] = { header, confidence, others: [] };
    open = open.filter(({ field, header }) => !fields.has(field) && !headers.has(header));
  }
  const taken = new Set(found.map(({ header }) => header));
  for (const { field, header } of pairs) if (!taken.has(header)) found[field].others.push(header);
  return found;
}

/** Other headers that commonly mean what one of these does. Those that a cell may as well say, as `Active`, are left out. */
export function synonymsOf(names: readonly string[]): string[] {
  const words = names
    .flatMap((name) => columnMeanings(wordsOf(name).join("")) ?? [])
    .flatMap(({ group }) => group.split(/[ |]/));
  return words.filter((it) => !valueMeanings(it) && !/^(?:published|visible|created)$/.test(it));
}

/** An enum may have thousands of members, which are tried for word after word. */
const lettersOf = /* @__PURE__ */ remembering((text: string) => wordsOf(text).join(""));

/** The member of an enum that a word surely means: the same in another spelling or language. */
export function sureValue<Member>(word: string, members: readonly Member[]): Member | undefined {
  const meant = (text: unknown): string => {
    const letters = lettersOf(String(text)) || String(text);
    // `Payée` and `pagada` are `payé` and `pagado`.
    return (
      [letters, letters.replace(/ee$/, "e").replace(/a$/, "o")].map(valueMeanings).find(Boolean)?.[0].kind ?? letters
    );
  };
  // `A+` and `C#` lose their meaning with their signs, and `1.5` with its point.
  const isPlain = (text: unknown): boolean => !/[+#<>%-]$|^[+<>-]|\d\W+\d/.test(String(text));
  const fitting = isPlain(word) ? members.filter((it) => isPlain(it) && meant(it) === meant(word)) : [];
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The member that a word probably means: one that it surely does, one that it begins, or a slip of one letter. */
export function suggestValue<Member>(word: string, members: readonly Member[]): Member | undefined {
  // `Negativ` and `negativo` are both `negative`.
  const stem = (text: unknown): string => lettersOf(String(text)).replaceAll("k", "c");
  const bare = (text: string): string => (text.length > 4 ? text.replace(/[aeo]$/, "") : text);
  const [ours, sure] = [stem(word), sureValue(word, members)];
  const tests = [
    (it: string) => bare(it) === bare(ours),
    (it: string) => /^\D+$/.test(ours) && it.startsWith(ours) && (ours.length > 2 || ours.length === 1),
    (it: string) => it[0] === ours[0] && isTypo(it, ours),
  ];
  if (sure !== undefined || ours === "" || /[+#<>%-]$|^[+<>-]/.test(word)) return sure;
  const fitting = tests.map((test) => members.filter((it) => test(stem(it)))).find((found) => found.length > 0);
  return fitting?.length === 1 ? fitting[0] : undefined;
}
