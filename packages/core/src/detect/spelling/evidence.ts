import { unarmour } from "../../cell/armour.js";
import { DATE_ORDERS, type DateOrder, type DateReading, likelyOrders, readDate } from "../../cell/date.js";
import { type Language, rivalLanguages } from "../../cell/months.js";
import { type DecimalMark, type NumberReading, readNumber } from "../../cell/number.js";
import { hasDigit } from "../../cell/script.js";
import type { Basis, Spelling } from "../../cell/spelling.js";
import { isNullMarker } from "../../cell/words.js";

type Misfits<Choice extends string> = Record<Choice, number>;

/** What a column's cells say about its spelling. It is plain data, and two of them add up. */
export interface SpellingEvidence {
  /** Cells that hold a value of any kind. */
  cells: number;
  numbers: number;
  /** Some are whole numbers with no mark, such as `5`. */
  bare?: boolean;
  /** How many numbers each decimal mark cannot read. */
  markMisfits: Misfits<DecimalMark>;
  units: Record<string, number>;
  /** By separator: how many dates each order cannot read. */
  orderMisfits: Record<string, Misfits<DateOrder>>;
  /** How many dates each language cannot read, of those languages that share a month's name. */
  languageMisfits?: Misfits<Language>;
}

export function noEvidence(): SpellingEvidence {
  return { cells: 0, numbers: 0, markMisfits: { ".": 0, ",": 0 }, units: {}, orderMisfits: {} };
}

export function noteNumber(evidence: SpellingEvidence, reading: NumberReading, times = 1): void {
  evidence.numbers += times;
  evidence.bare ||= reading["."] === reading[","];
  if (reading["."] === undefined) evidence.markMisfits["."] += times;
  if (reading[","] === undefined) evidence.markMisfits[","] += times;
  if (reading.unit) evidence.units[reading.unit] = (evidence.units[reading.unit] ?? 0) + times;
}

export function noteDate(evidence: SpellingEvidence, reading: DateReading, times = 1): void {
  const { separator, byLanguage } = reading;
  for (const language of byLanguage ? rivalLanguages() : []) {
    evidence.languageMisfits ??= {} as Misfits<Language>;
    evidence.languageMisfits[language] =
      (evidence.languageMisfits[language] ?? 0) + (byLanguage?.[language] ? 0 : times);
  }
  const orders = likelyOrders(reading);
  if (!separator || orders.length === 0) return;
  evidence.orderMisfits[separator] ??= { dmy: 0, mdy: 0, ymd: 0 };
  for (const order of DATE_ORDERS) if (!orders.includes(order)) evidence.orderMisfits[separator][order] += times;
}

/** Notes whatever a trimmed cell shows. */
export function noteCell(evidence: SpellingEvidence, cell: string): void {
  if (cell === "" || isNullMarker(cell)) return;
  evidence.cells++;
  if (!hasDigit(cell)) return;
  const text = unarmour(cell)?.text ?? cell;
  const number = readNumber(text);
  if (number) noteNumber(evidence, number);
  const date = number ? undefined : readDate(text);
  if (date) noteDate(evidence, date);
}

/** A choice, and what it rests on. */
interface Winner<Choice> extends Basis {
  choice: Choice;
  /** No cell of the column is against it. */
  unopposed?: boolean;
}

/** The choice that clearly reads the most cells. One typo cannot outvote a column, and a split column has no winner. */
function winner<Choice extends string>(misfits: Misfits<Choice> | undefined): Winner<Choice> | undefined {
  if (!misfits) return undefined;
  const [best, next] = (Object.entries(misfits) as [Choice, number][]).sort((a, b) => a[1] - b[1]);
  return best[1] * 2 < next[1] ? { choice: best[0], telling: next[1], unopposed: best[1] === 0 } : undefined;
}

const sum = (verdicts: readonly Basis[]): number => verdicts.reduce((total, { telling }) => total + telling, 0);
const agree = <Choice>(verdicts: readonly Winner<Choice>[]): boolean =>
  new Set(verdicts.map(({ choice }) => choice)).size === 1;

/** A loan names only its strongest lenders, so that a wide file's spellings stay small. */
const MOST_LENDERS = 3;

/** What a file's columns show together. */
interface Neighbours<Choice> {
  /** What they lend to a column that is open, if they all agree. */
  loan?: Winner<Choice>;
  /** How many of their cells speak for a choice. */
  tellingFor(choice: Choice): number;
}

/** Only the columns that `mayLend` do so, but any column's verdict can stand in the way. */
function neighbours<Choice>(
  verdicts: readonly (Winner<Choice> | undefined)[],
  names: readonly string[],
  mayLend: (verdict: Winner<Choice>) => boolean,
): Neighbours<Choice> {
  const made = verdicts.flatMap((verdict, i) => (verdict ? [{ ...verdict, name: names[i] }] : []));
  const telling = new Map<Choice, number>();
  for (const it of made) telling.set(it.choice, (telling.get(it.choice) ?? 0) + it.telling);
  const lenders = (agree(made) ? made.filter(mayLend) : [])
    .sort((a, b) => b.telling - a.telling)
    .slice(0, MOST_LENDERS);
  const loan = lenders[0] && {
    choice: lenders[0].choice,
    telling: sum(lenders),
    lentBy: lenders.map(({ name }) => name),
  };
  return { loan, tellingFor: (choice) => telling.get(choice) ?? 0 };
}

/**
 * A point is a decimal mark, and dotted dates are day-first, unless the file shows otherwise. Where it does so anywhere, the
 * usual choice needs evidence too: else one typo could take a column back to it.
 */
function contest<Choice extends string>(
  own: Misfits<Choice>,
  { tellingFor }: Neighbours<Choice>,
  usual: Choice,
  other: Choice,
): Basis | undefined {
  if (own[usual] === 0 && tellingFor(other) === 0) return undefined;
  const prevails = tellingFor(usual) > 2 * tellingFor(other);
  return { telling: Math.max(own[other], prevails ? tellingFor(usual) : 0), contested: true };
}

/** A column's own verdict. One that contradicts itself is not settled by its neighbours either. */
function verdict<Choice extends string>(own: Misfits<Choice> | undefined, lent: Winner<Choice> | undefined) {
  return winner(own) ?? (lent && !own?.[lent.choice] ? lent : undefined);
}

const basisOf = (verdict: Basis | undefined): Basis | undefined =>
  verdict && stated({ telling: verdict.telling, lentBy: verdict.lentBy });

function unitOf({ units, numbers }: SpellingEvidence): string | undefined {
  const [commonest] = Object.entries(units).sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  // An amount may leave its currency sign out, but 12 and 12% are different numbers.
  return commonest && (commonest[0] !== "%" || commonest[1] * 2 >= numbers) ? commonest[0] : undefined;
}

function marksOf({ markMisfits, numbers, cells }: SpellingEvidence, file: Neighbours<DecimalMark>) {
  if (numbers === 0 && cells > 0) return {};
  const mark = verdict(markMisfits, file.loan);
  const contested = mark?.choice === "," ? undefined : contest(markMisfits, file, ".", ",");
  return { decimal: mark?.choice, basis: contested ?? basisOf(mark) };
}

function datesOf(
  { orderMisfits, languageMisfits, cells }: SpellingEvidence,
  file: Record<string, Neighbours<DateOrder>>,
) {
  const order = (between: string) => orderMisfits[between] && verdict(orderMisfits[between], file[between].loan);
  const orders = (cells === 0 ? [file["/"].loan] : [order("/"), order("-")]).flatMap((it) => it ?? []);
  const dateOrder = agree(orders) ? (orders.find(({ lentBy }) => !lentBy) ?? orders[0]) : undefined;
  const dottedOrder = order(".")?.choice === "mdy" ? order(".") : undefined;
  const language = winner(languageMisfits);
  const spelling = { dateOrder: dateOrder?.choice, dottedOrder: dottedOrder?.choice, language: language?.choice };
  const contested = orderMisfits["."] && contest(orderMisfits["."], file["."], "dmy", "mdy");
  return { spelling, basis: basisOf(dateOrder ?? dottedOrder ?? language) ?? contested };
}

const stated = <Shape extends object>(shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).filter(([, value]) => value !== undefined)) as Shape;

/**
 * Settles each column of a file from its own cells or, where they leave it open, from its neighbours of the same shape.
 * Whether the `basis` is enough depends on the field's type, so whoever decodes the cells judges that.
 */
export function settleSpellings(columns: readonly SpellingEvidence[], names: readonly string[] = []): Spelling[] {
  const marks = columns.map((it) => (it.numbers >= it.cells * 0.8 ? winner(it.markMisfits) : undefined));
  const fileMarks = neighbours(marks, names, () => true);
  const fileOrders: Record<string, Neighbours<DateOrder>> = {};
  for (const between of "/-.") {
    const orders = columns.map(({ orderMisfits }) => winner(orderMisfits[between]));
    fileOrders[between] = neighbours(orders, names, ({ unopposed }) => !!unopposed);
  }
  return columns.map((column) => {
    const [mark, dates] = [marksOf(column, fileMarks), datesOf(column, fileOrders)];
    const basis = (mark.basis ?? dates.basis) && stated({ decimal: mark.basis, date: dates.basis });
    const marked = (!mark.decimal && column.bare === false) || undefined;
    return stated({ decimal: mark.decimal, marked, unit: unitOf(column), ...dates.spelling, basis });
  });
}
