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
interface Verdict<Choice> extends Basis {
  choice: Choice;
  /** No cell of the column is against it. */
  unopposed?: boolean;
}

/** The choice that clearly reads the most cells. One typo cannot outvote a column, and a split column has no winner. */
function winner<Choice extends string>(misfits: Misfits<Choice> | undefined): Verdict<Choice> | undefined {
  if (!misfits) return undefined;
  const [best, next] = (Object.entries(misfits) as [Choice, number][]).sort((a, b) => a[1] - b[1]);
  return best[1] * 2 < next[1] ? { choice: best[0], telling: next[1], unopposed: best[1] === 0 } : undefined;
}

const sum = (verdicts: readonly Basis[]): number => verdicts.reduce((total, { telling }) => total + telling, 0);
const agree = <Choice>(verdicts: readonly Verdict<Choice>[]): boolean =>
  new Set(verdicts.map(({ choice }) => choice)).size === 1;

/** A loan names only its strongest lenders, so that a wide file's spellings stay small. */
const MOST_LENDERS = 3;

/** What the columns lend to one that is open, if their own verdicts agree. Only those that `mayLend` count as evidence. */
function loan<Choice>(
  verdicts: readonly (Verdict<Choice> | undefined)[],
  names: readonly string[],
  mayLend: (verdict: Verdict<Choice>) => boolean,
): Verdict<Choice> | undefined {
  const made = verdicts.flatMap((verdict, i) => (verdict ? [{ ...verdict, name: names[i] }] : []));
  if (!agree(made)) return undefined;
  const lenders = made
    .filter(mayLend)
    .sort((a, b) => b.telling - a.telling)
    .slice(0, MOST_LENDERS);
  return { choice: made[0].choice, telling: sum(lenders), lentBy: lenders.map(({ name }) => name) };
}

/** A column's own verdict. One that contradicts itself is not settled by its neighbours either. */
function verdict<Choice extends string>(own: Misfits<Choice> | undefined, lent: Verdict<Choice> | undefined) {
  return winner(own) ?? (lent && !own?.[lent.choice] ? lent : undefined);
}

const basisOf = ({ telling, lentBy }: Basis): Basis => (lentBy ? { telling, lentBy } : { telling });

function unitOf({ units, numbers }: SpellingEvidence): string | undefined {
  const [commonest] = Object.entries(units).sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  // An amount may leave its currency sign out, but 12 and 12% are different numbers.
  return commonest && (commonest[0] !== "%" || commonest[1] * 2 >= numbers) ? commonest[0] : undefined;
}

type Loans = Record<string, Verdict<DateOrder> | undefined>;

function datesOf({ orderMisfits, languageMisfits, cells }: SpellingEvidence, loans: Loans) {
  const order = (between: string) => orderMisfits[between] && verdict(orderMisfits[between], loans[between]);
  const orders = (cells === 0 ? [loans["/"]] : [order("/"), order("-")]).flatMap((it) => (it?.telling ? [it] : []));
  const dateOrder = agree(orders) ? (orders.find(({ lentBy }) => !lentBy) ?? orders[0]) : undefined;
  // A loan that no neighbour may give still stands against day-first, which dots would otherwise mean unasked.
  const dottedOrder = order(".")?.choice === "mdy" ? order(".") : undefined;
  const language = winner(languageMisfits);
  const spelling = { dateOrder: dateOrder?.choice, dottedOrder: dottedOrder?.choice, language: language?.choice };
  return { spelling, basis: dateOrder ?? dottedOrder ?? language };
}

const stated = <Shape extends object>(shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).filter(([, value]) => value !== undefined)) as Shape;

/**
 * Settles each column of a file from its own cells or, where they leave it open, from its neighbours of the same shape.
 * Whether the `basis` is enough depends on the field's type, so whoever decodes the cells judges that.
 */
export function settleSpellings(
  columns: readonly SpellingEvidence[],
  names: readonly string[] = columns.map((_, i) => `column${i + 1}`),
): Spelling[] {
  const marks = columns.map((it) => (it.numbers >= it.cells * 0.8 ? winner(it.markMisfits) : undefined));
  const lentMark = loan(marks, names, () => true);
  const loans: Loans = {};
  for (const between of "/-.") {
    const orders = columns.map(({ orderMisfits }) => winner(orderMisfits[between]));
    loans[between] = loan(orders, names, ({ unopposed }) => !!unopposed);
  }
  return columns.map((column) => {
    const mark = column.numbers > 0 || column.cells === 0 ? verdict(column.markMisfits, lentMark) : undefined;
    const dates = datesOf(column, loans);
    const basis =
      (mark ?? dates.basis) && stated({ decimal: mark && basisOf(mark), date: dates.basis && basisOf(dates.basis) });
    return stated({ decimal: mark?.choice, unit: unitOf(column), ...dates.spelling, basis });
  });
}
