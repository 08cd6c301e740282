import { type DateReading, formatOfOrder, likelyOrders, readDate } from "./date.js";
import { type Decoder, type Decoding, Failure, type Votes } from "./decoding.js";
import type { Field } from "./field.js";
import { readTime } from "./time.js";

const NOT_A_DATE = new Failure("invalid_date", "is not a real date.");
const NOT_A_DATETIME = new Failure("invalid_datetime", "is not a real date and time.");
const NOT_A_TIME = new Failure("invalid_time", "is not a time of day.");
const HAS_TIME = new Failure("invalid_date", "has a time of day, which a date would lose. Use z.iso.datetime().");
const NO_ZONE = new Failure("invalid_datetime", "has no time zone. Allow that with z.iso.datetime({ local: true }).");
const HAS_OFFSET = new Failure("invalid_datetime", "has an offset. Allow that with z.iso.datetime({ offset: true }).");
export const ORDER_NAMES = { dmy: "day-first", mdy: "month-first", ymd: "year-first" };

/** The day that a reading means in a column, or why it means none there. */
function dayFrom(reading: DateReading, how: Decoding): string | Failure {
  if (reading.fixed) return reading.fixed;
  const orders = likelyOrders(reading);
  const order = reading.separator === "." ? (how.dottedOrder ?? "dmy") : how.dateOrder;
  if (order) {
    const day = reading[order];
    if (how.votes && orders.some((other) => reading[other] !== day)) how.votes[day ? "open" : "object"]++;
    else if (how.votes && day && orders.every((other) => other === order)) how.votes.agree++;
    return day ?? new Failure("invalid_date", `is not a real date in a ${ORDER_NAMES[order]} column.`);
  }
  const days = new Set(orders.map((likely) => reading[likely]));
  if (days.size <= 1) return [...days][0] ?? NOT_A_DATE;
  const formats = orders.map((likely) => `"${formatOfOrder(likely, reading.separator, reading.shortYear)}"`);
  return new Failure(
    "ambiguous_date",
    `could be ${orders.map((likely) => ORDER_NAMES[likely]).join(" or ")}. ` +
      `Set this column's format in the Table to ${formats.join(" or ")}.`,
  );
}

/** Pads or shortens a time to the digits that the type asks for, where that loses nothing. */
function fit(time: string, precision: number | undefined): string {
  if (precision === undefined) return time;
  const [whole, fraction = ""] = time.split(".");
  const digits = fraction.replace(/0+$/, "").padEnd(precision, "0");
  if (digits) return `${whole}.${digits}`;
  return precision < 0 ? whole.replace(/:00$/, "") : whole;
}

function fromReading(reading: DateReading, field: Field, how: Decoding): unknown {
  const day = dayFrom(reading, how);
  if (day instanceof Failure) return day;
  const { time = "00:00:00", offset = "" } = reading.clock ?? {};
  if (field.kind === "date") return !reading.clock || (!offset && !/[1-9]/.test(time)) ? day : HAS_TIME;
  // A time with no zone is taken as UTC, so that the machine's own zone never changes the result.
  if (field.kind === "instant") return new Date(`${day}T${time}${offset || "Z"}`);
  if (!offset && !field.zones?.local) return NO_ZONE;
  const zone = offset === "+00:00" && !field.zones?.offset ? "Z" : offset;
  if (zone.length > 1 && !field.zones?.offset) return HAS_OFFSET;
  return `${day}T${fit(time, field.precision)}${zone}`;
}

const REMEMBERED_DAYS = 20_000;
const LONGEST_REMEMBERED = 12;

export function dateDecoder(field: Field, how: Decoding): Decoder {
  const invalid = field.kind === "datetime" ? NOT_A_DATETIME : NOT_A_DATE;
  const decode = (text: string, votes: Votes | undefined): unknown => {
    const reading = readDate(text);
    return reading ? fromReading(reading, field, votes === how.votes ? how : { ...how, votes }) : invalid;
  };
  // A column repeats a few thousand days, so each is read once, and then only casts its vote.
  const days = new Map<string, Votes & { value: unknown }>();
  const remembered = (text: string): unknown => {
    let day = days.get(text);
    if (!day) {
      day = { agree: 0, object: 0, open: 0, value: undefined };
      day.value = decode(text, day);
      if (days.size < REMEMBERED_DAYS) days.set(text, day);
    }
    const { votes } = how;
    if (votes) {
      votes.agree += day.agree;
      votes.object += day.object;
      votes.open += day.open;
    }
    return day.value instanceof Date ? new Date(day.value) : day.value;
  };
  return (cell) => {
    if (typeof cell === "string") return cell.length <= LONGEST_REMEMBERED ? remembered(cell) : decode(cell, how.votes);
    if (typeof cell === "number") return decode(String(cell), how.votes);
    if (!(cell instanceof Date) || Number.isNaN(cell.getTime())) return invalid;
    if (field.kind === "instant") return cell;
    return decode(field.kind === "date" ? cell.toISOString().slice(0, -1) : cell.toISOString(), how.votes);
  };
}

export function timeDecoder(field: Field): Decoder {
  return (cell) => {
    const reading = typeof cell === "string" ? readTime(cell) : undefined;
    return reading && !reading.offset ? fit(reading.time, field.precision) : NOT_A_TIME;
  };
}
