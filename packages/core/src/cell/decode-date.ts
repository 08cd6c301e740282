import { type DateReading, readDate } from "./date.js";
import { type CountFormat, dotNetCount, readCount } from "./date-count.js";
import { patternOf } from "./date-pattern.js";
import { dayOf } from "./decode-day.js";
import { offsetCalled, offsetIn } from "./decode-zone.js";
import { type Decoder, type Decoding, Failure } from "./decoding.js";
import type { Field } from "./field.js";
import { ExactNumber } from "./parse-json.js";
import { remembering } from "./remembering.js";
import { readTime, type TimeReading } from "./time.js";
import { addVotes, noVotes, type Votes } from "./votes.js";
import { MINUTE, offsetText, zoneOf } from "./zone.js";

const NOT_A_TIME = new Failure("invalid_time", "is not a time of day.");
const HAS_TIME = new Failure("invalid_date", "has a time of day, which a date would lose. Use z.iso.datetime().");
const NO_ZONE = new Failure(
  "invalid_datetime",
  "has no time zone. Set timeZone in the Table, or keep it local with z.iso.datetime({ local: true }).",
);
const HAS_OFFSET = new Failure("invalid_datetime", "has an offset. Allow that with z.iso.datetime({ offset: true }).");

/** Pads or shortens a time to the digits that the type asks for, where that loses nothing. */
function fit(time: string, precision: number | undefined): string {
  if (precision === undefined) return time;
  const [whole, fraction = ""] = time.split(".");
  const digits = fraction.replace(/0+$/, "").padEnd(precision, "0");
  if (digits) return `${whole}.${digits}`;
  return precision < 0 ? whole.replace(/:00$/, "") : whole;
}

/** Whether a field's local times get an offset from the Table's zone. One that takes only local times keeps them. */
export const takesZone = ({ kind, zones }: Field): boolean =>
  kind === "instant" || (kind === "datetime" && (!zones?.local || zones.offset));

/** A local time with its offset or, for a field that takes none, the same moment in UTC. */
function zoned(day: string, { time, zoneName }: TimeReading, field: Field, how: Decoding): unknown {
  const local = Date.parse(`${day}T${time.slice(0, 8)}Z`);
  const { timeZone = "UTC" } = how;
  const offset = zoneName ? offsetCalled(zoneName, day, how) : offsetIn(timeZone, local, how);
  if (offset instanceof Failure) return offset;
  const moment = local - offset;
  // A skipped time is shown as the clocks showed that moment.
  const real = how.clockChange && !zoneName ? zoneOf(timeZone).offsetAt(moment) : offset;
  const shown = field.zones?.offset && real % MINUTE === 0 ? real : undefined;
  const clock = new Date(moment + (shown ?? 0)).toISOString().slice(0, -5) + time.slice(8);
  if (field.kind === "instant") return new Date(`${clock}Z`);
  return `${clock.slice(0, 11)}${fit(clock.slice(11), field.precision)}${shown === undefined ? "Z" : offsetText(shown)}`;
}

function withClock(day: string, clock: TimeReading, field: Field, how: Decoding): unknown {
  const { time, offset } = clock;
  // Letters keep their usual offset unless the Table's zone uses them.
  const isOwn = (name: string) => how.timeZone && !(offsetCalled(name, day, how) instanceof Failure);
  const zoneName = clock.zoneName && (!offset || isOwn(clock.zoneName));
  if (field.kind === "date") return offset || zoneName || /[1-9]/.test(time) ? HAS_TIME : day;
  if (zoneName && !takesZone(field)) return HAS_OFFSET;
  if (zoneName || (!offset && how.timeZone && takesZone(field))) return zoned(day, clock, field, how);
  // With no zone in the Table either it is UTC, so that the machine's own zone never changes the result.
  if (field.kind === "instant") return new Date(`${day}T${time}${offset || "Z"}`);
  if (!offset && !field.zones?.local) return NO_ZONE;
  const zone = offset === "+00:00" && !field.zones?.offset ? "Z" : offset;
  if (zone.length > 1 && !field.zones?.offset) return HAS_OFFSET;
  return `${day}T${fit(time, field.precision)}${zone}`;
}

/** A count since 1970 is a day where it is a midnight: in the Table's zone, or else in UTC. */
function countReading(text: string, count: CountFormat, field: Field, timeZone?: string): DateReading | undefined {
  const reading = readCount(text, count);
  if (field.kind !== "date" || !reading?.clock?.offset) return reading;
  const moment = Date.parse(`${reading.fixed}T${reading.clock.time}Z`);
  return readDate(new Date(moment + (timeZone ? zoneOf(timeZone).offsetAt(moment) : 0)).toISOString().slice(0, -1));
}

const LONGEST_REMEMBERED = 12;
const ISO_SECONDS = /^\d{4}-\d\d-\d\d[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\dZ?$/;

/**
 * The quick twin of a decoder, for `2025-03-05 14:30:00`. It asks once for each day what the decoder adds to the first
 * and the last second, and gives undefined for any cell that it leaves.
 */
export function isoDatetimeDecoder(decode: (text: string) => unknown): (cell: string) => string | undefined {
  const endingOf = remembering((dayAndZone: string) => {
    const [first, last] = ["T00:00:00", "T23:59:59"].map((time) => {
      const start = dayAndZone.slice(0, 10) + time;
      const value = decode(start + dayAndZone.slice(10));
      return typeof value === "string" && value.startsWith(start) && value.slice(19);
    });
    return first === last && first;
  });
  return (cell) => {
    const day = cell.slice(0, 10);
    const ending = ISO_SECONDS.test(cell) && endingOf(day + cell.slice(19));
    return ending === false ? undefined : `${day}T${cell.slice(11, 19)}${ending}`;
  };
}

/** The decoder that has the last word on a date or a time with a date. */
export function plainDateDecoder(field: Field, how: Decoding): (text: string, votes?: Votes) => unknown {
  const read = patternOf(how.format ?? "")?.read ?? readDate;
  const [code, noun] = field.kind === "datetime" ? ["invalid_datetime", "date and time"] : ["invalid_date", "date"];
  return (text, votes) => {
    const moment = dotNetCount(text);
    const count = moment ? "epoch-milliseconds" : /^-?\d+(?:[.,]\d+)?$/.test(text) && how.count;
    const reading = count ? countReading(moment ?? text, count, field, how.timeZone) : read(text);
    if (!reading) {
      // The spelling is one that is read if it is so with harmless digits.
      if (count || read(text.replace(/\d/g, "1").replace("1111", "2011")))
        return new Failure(code, `is not a real ${noun}.`);
      const such = /^\d{5}\b/.test(text) ? ' to "excel-serial"' : "";
      return new Failure(code, `is not a known spelling of a ${noun}. Set this column's format in the Table${such}.`);
    }
    const day = dayOf(text, reading, how, votes);
    const midnight = { time: "00:00:00", offset: (field.kind !== "date" && reading.zone) || "" };
    return day instanceof Failure ? day : withClock(day, reading.clock ?? midnight, field, how);
  };
}

export function dateDecoder(field: Field, how: Decoding): Decoder {
  const decode = plainDateDecoder(field, how);
  const quick = isoDatetimeDecoder(decode);
  const short = remembering((text: string) => {
    const votes = noVotes();
    return { votes, value: decode(text, votes), keptIn: undefined as number[] | undefined };
  });
  return (cell) => {
    if (typeof cell === "string") {
      if (cell.length > LONGEST_REMEMBERED) return quick(cell) ?? decode(cell, how.votes);
      const day = short(cell);
      const { votes, value } = day;
      if (how.votes) {
        // Each cell votes, but a value need be noted among the settled ones only once.
        addVotes(how.votes, votes, day.keptIn !== undefined && day.keptIn === how.votes.settled);
        day.keptIn = how.votes.settled;
      }
      return value instanceof Date ? new Date(value) : value;
    }
    if (typeof cell === "number" || cell instanceof ExactNumber) return decode(String(Number(cell)));
    // An invalid Date has no JSON.
    const text = (cell instanceof Date && cell.toJSON()) || "";
    if (text && field.kind === "instant") return cell;
    return decode(field.kind === "date" ? text.slice(0, -1) : text);
  };
}

export function timeDecoder(field: Field): Decoder {
  return (cell) => {
    const reading = typeof cell === "string" ? readTime(cell) : undefined;
    return reading && !reading.offset && !reading.zoneName ? fit(reading.time, field.precision) : NOT_A_TIME;
  };
}
