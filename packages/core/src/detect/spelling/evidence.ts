import { DATE_ORDERS, type DateOrder, type DateReading, likelyOrders, readDate } from "../../cell/date.js";
import { type DecimalMark, type NumberReading, readNumber } from "../../cell/number.js";
import type { Spelling } from "../../cell/spelling.js";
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
  const { separator } = reading;
  const orders = likelyOrders(reading);
  if (!separator || orders.length === 0) return;
  evidence.orderMisfits[separator] ??= { dmy: 0, mdy: 0, ymd: 0 };
  for (const order of DATE_ORDERS) if (!orders.includes(order)) evidence.orderMisfits[separator][order] += times;
}

/** Notes whatever a trimmed cell shows. */
export function noteCell(evidence: SpellingEvidence, cell: string): void {
  if (cell === "" || isNullMarker(cell)) return;
  evidence.cells++;
  if (!/\d/.test(cell)) return;
  const number = readNumber(cell);
  if (number) noteNumber(evidence, number);
  const date = number ? undefined : readDate(cell);
  if (date) noteDate(evidence, date);
}

/** The choice that clearly reads the most cells. One typo cannot outvote a column, and a split column has no winner. */
function winner<Choice extends string>(misfits: Misfits<Choice> | undefined): Choice | undefined {
  if (!misfits) return undefined;
  const [best, next] = (Object.entries(misfits) as [Choice, number][]).sort((a, b) => a[1] - b[1]);
  return best[1] * 2 < next[1] ? best[0] : undefined;
}

function unanimous<Choice>(choices: (Choice | undefined)[]): Choice | undefined {
  const made = new Set(choices.filter((choice) => choice !== undefined));
  return made.size === 1 ? [...made][0] : undefined;
}

/** A column's own verdict. One that contradicts itself is not settled by its neighbours either. */
function verdict<Choice extends string>(own: Misfits<Choice> | undefined, neighbours: Choice | undefined) {
  return winner(own) ?? (neighbours && !own?.[neighbours] ? neighbours : undefined);
}

function unitOf({ units, numbers }: SpellingEvidence): string | undefined {
  const [commonest] = Object.entries(units).sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  // An amount may leave its currency sign out, but 12 and 12% are different numbers.
  return commonest && (commonest[0] !== "%" || commonest[1] * 2 >= numbers) ? commonest[0] : undefined;
}

/** Settles each column of a file from its own cells or, where they leave it open, from its neighbours of the same shape. */
export function settleSpellings(columns: readonly SpellingEvidence[]): Spelling[] {
  const numeric = columns.filter((column) => column.numbers >= column.cells * 0.8);
  const fileMark = unanimous(numeric.map((column) => winner(column.markMisfits)));
  const fileOrders = new Map(
    ["/", "-", "."].map((between) => [
      between,
      unanimous(columns.map((column) => winner(column.orderMisfits[between]))),
    ]),
  );
  return columns.map((column) => {
    const order = (between: string): DateOrder | undefined =>
      column.orderMisfits[between] && verdict(column.orderMisfits[between], fileOrders.get(between));
    const spelling: Spelling = {
      decimal: column.numbers > 0 || column.cells === 0 ? verdict(column.markMisfits, fileMark) : undefined,
      unit: unitOf(column),
      dateOrder: unanimous([order("/"), order("-")]) ?? (column.cells === 0 ? fileOrders.get("/") : undefined),
      dottedOrder: order(".") === "mdy" ? "mdy" : undefined,
    };
    return Object.fromEntries(Object.entries(spelling).filter(([, value]) => value !== undefined));
  });
}
