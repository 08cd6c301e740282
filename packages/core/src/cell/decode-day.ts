import { type DateOrder, type DateReading, formatOfOrder, isOpenYear, isRealDay, likelyOrders } from "./date.js";
import { ambiguous, type Decoding, Failure } from "./decoding.js";
import { noteObjection, noteSettled, type Votes } from "./votes.js";

const NOT_A_DATE = new Failure("invalid_date", "is not a real date.");
export const ORDER_NAMES = { dmy: "day-first", mdy: "month-first", ymd: "year-first" };

/** Casts a cell's vote on the choice that it is read by, among those that are `likely`. */
function vote<Choice extends string>(
  votes: Votes,
  cell: string,
  days: Partial<Record<Choice, string>>,
  likely: Choice[],
  choice: Choice,
  guessed: boolean,
): void {
  const day = days[choice];
  if (likely.every((other) => days[other] === day)) votes.agree += Number(!!day && likely.every((it) => it === choice));
  else if (!day) noteObjection(votes, cell, likely);
  else {
    votes.open++;
    if (guessed) noteSettled(votes, cell, likely);
  }
}

function byOrder(cell: string, reading: DateReading, how: Decoding, votes?: Votes): string | Failure {
  const orders = likelyOrders(reading);
  const dotted = reading.separator === ".";
  const order: DateOrder | undefined = dotted ? how.dottedOrder : how.dateOrder;
  const chosen = order ?? (dotted ? "dmy" : undefined);
  if (chosen) {
    const basis = how.basis?.date;
    if (votes) vote(votes, cell, reading, orders, chosen, order ? !!basis : !!basis?.contested);
    return reading[chosen] ?? new Failure("invalid_date", `is not a real date in a ${ORDER_NAMES[chosen]} column.`);
  }
  const days = new Set(orders.map((likely) => reading[likely]));
  if (days.size <= 1) return [...days][0] ?? NOT_A_DATE;
  const formats = orders.map((likely) => `"${formatOfOrder(likely, reading.separator, reading.shortYear)}"`);
  const names = orders.map((likely) => ORDER_NAMES[likely]);
  const fix = `Set this column's format in the Table to ${formats.join(" or ")}.`;
  return ambiguous("date", `could be ${names.join(" or ")}. ${fix}`, orders);
}

function byLanguage(cell: string, reading: DateReading, how: Decoding, votes?: Votes): string | Failure {
  const days: Record<string, string | undefined> = reading.byLanguage ?? {};
  const languages = Object.keys(days);
  const { language } = how;
  if (language && votes) vote(votes, cell, days, languages, language, !!how.basis?.date);
  const day = reading.fixed ?? (language && days[language]);
  if (day) return day;
  // A day that is real in one language alone, such as the 31st, has one meaning.
  if (!language && new Set(Object.values(days)).size === 1) return days[languages[0]] as string;
  const meanings = languages.map((code) => `${days[code]} in "${code}"`);
  return ambiguous("month", `could be ${meanings.join(" or ")}. Set this column's language in the Table.`, languages);
}

/** Puts a day with a two-digit year in its century. */
function inCentury(day: string, { firstYear, thisYear }: Decoding): string | Failure {
  const short = Number(day.slice(2, 4));
  // Next year is more likely a slip, which notInFuture then rejects, than a day 99 years ago.
  const first = firstYear ?? (thisYear && thisYear - 98);
  if (!first) {
    if (!isOpenYear(day)) return day;
    const fix = `For this column in the Table, set notInFuture: true, or a firstYear such as 1930 or 2000.`;
    return ambiguous("year", `could be in 19${short} or 20${short}. ${fix}`, [`19${short}`, `20${short}`]);
  }
  const year = first + ((short - (first % 100) + 100) % 100);
  return isRealDay(year, Number(day.slice(5, 7)), Number(day.slice(8))) ? year + day.slice(4) : NOT_A_DATE;
}

/** The day that a cell's reading means in a column, or why it means none there. */
export function dayOf(cell: string, reading: DateReading, how: Decoding, votes?: Votes): string | Failure {
  const day = reading.byLanguage
    ? byLanguage(cell, reading, how, votes)
    : (reading.fixed ?? byOrder(cell, reading, how, votes));
  return reading.shortYear && typeof day === "string" ? inCentury(day, how) : day;
}
