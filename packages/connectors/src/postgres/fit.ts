import type { Field } from "@intake/core";
import { storageOf } from "@intake/core/cells";
import { toJson } from "@intake/core/wording";
import { type Plain, plainValue } from "../rows/values.js";
import { changedNumber, holdsNumbers, isSameNumber } from "../sql/same-number.js";
import type { PostgresColumn } from "./catalog.js";

/** How to tell whether a column would give back a value other than the one that it was sent. */
export interface Check {
  /** A pattern for the values that plainly come back, which spares nearly all of them a closer look. It spans no tab or line end. */
  plain: string;
  /** SQL for what comes back of `value`, and for what should, where Postgres has to be asked. */
  probe?: { back: string; meant: string };
  /** Says how the value would change, if it would. */
  fault(sent: string, back: string, meant: string): string | undefined;
}

const NOTHING = "(?!)";
const WHOLE = String.raw`(?:0|-?[1-9]\d*)`;
const upTo = (digits: number): string => String.raw`(?=[-\d.]{1,${digits}}(?![-\d.]))${WHOLE}(?:\.\d+)?`;

/** Undefined where the column holds every value of the field, or refuses it by itself. */
function plainNumbers(field: Field, { type, modifier }: PostgresColumn): string | undefined {
  const stored = storageOf(field);
  if (/^int\d$/.test(type)) return holdsNumbers(field) ? undefined : WHOLE;
  if (type === "float8") return stored === "number" || stored === "integer" ? undefined : upTo(15);
  if (type === "float4") return upTo(6);
  if (type !== "numeric") return NOTHING;
  if (modifier < 0) return holdsNumbers(field) ? undefined : String.raw`${WHOLE}(?:\.\d+)?`;
  // The scale is the low 11 bits, with a sign.
  const scale = (((modifier - 4) & 0x7ff) ^ 1024) - 1024;
  const places = stored === "integer" || stored === "bigint" ? 0 : stored === "decimal" ? field.scale : undefined;
  if (places !== undefined && places <= scale) return undefined;
  return scale < 0 ? NOTHING : String.raw`${WHOLE}(?:\.\d{0,${scale}}(?<!\.))?`;
}

function numberCheck(field: Field, column: PostgresColumn): Check | undefined {
  const plain = plainNumbers(field, column);
  const stored = `value::${column.narrow}`;
  if (plain === undefined) return undefined;
  return {
    plain,
    // Money is printed with a sign and groups, so text may be meant as either.
    probe: { back: column.type === "money" ? `${stored}::numeric` : stored, meant: stored },
    fault: (sent, back, printed) =>
      sent === printed || isSameNumber(field, sent, back) ? undefined : changedNumber(field),
  };
}

const DAY = String.raw`\d{4}-\d\d-\d\d`;
const OFFSET = String.raw`(?:Z| ?[+-]\d\d(?::?\d\d)?)`;

/** Postgres reads a date or time by the session's own order and zone, so a probe would agree with its guess. */
function momentCheck(field: Field, { type, modifier }: PostgresColumn): Check | undefined {
  const stored = storageOf(field);
  if (type === "date" && stored === "date") return undefined;
  const places = modifier < 0 ? 6 : modifier;
  const clock = String.raw`\d\d?:\d\d(?::[0-5]\d(?:\.\d{0,${places}}0*)?)?`;
  // A column of UTC times with no zone is common, and loses nothing unless local times stand beside them.
  const utc = field.zones?.local ? "" : "(?:Z| ?[+-]00(?::?00)?)?";
  const plain = {
    date: String.raw`${DAY}(?:[T ]00:00(?::00(?:\.0+)?)?${OFFSET}?)?`,
    time: `${clock}(?: ?[AaPp][Mm])?`,
    timetz: clock + OFFSET,
    timestamp: `${DAY}(?:[T ]${clock}${utc})?`,
    timestamptz: `${DAY}[T ]${clock}${OFFSET}`,
  }[type];
  if (!plain) return undefined;
  const iso = new RegExp(
    String.raw`^${type.includes("stamp") || type === "date" ? `${DAY}(?:[T ]|$)` : ""}[\d:.]*(${OFFSET})?$`,
  );
  return {
    plain,
    fault(sent) {
      const [whole, zone] = iso.exec(sent) ?? [];
      if (!whole)
        return "is not an ISO date or time of the column's kind, so Postgres would guess at it. Use a z.iso type.";
      if (type === "date") return "would lose its time of day. Make the column a timestamp.";
      if (/\.(\d*[1-9])/.exec(sent)?.[1][places])
        return `the column would round to ${places} digits after the seconds.`;
      if (/:60(?!\d)/.test(sent)) return "is a leap second, which Postgres would move to the next minute.";
      if (zone) return `would lose its time zone. Make the column ${type}tz.`;
      return (
        `has no time zone, so Postgres would guess one for its ${type} column. ` +
        "Make the field z.iso.datetime({ offset: true }) and set timeZone in the Table, or use a column with no zone."
      );
    },
  };
}

const RANGE = /^(date|ts|tstz)(?:multi)?range$/;
const BOUND_TYPES: Record<string, string> = { date: "date", ts: "timestamp", tstz: "timestamptz" };

/** Postgres reads each bound of a range of dates or moments as it reads one alone. */
function rangeCheck(field: Field, column: PostgresColumn): Check | undefined {
  const type = BOUND_TYPES[RANGE.exec(column.type)?.[1] ?? ""];
  const check = type && momentCheck(field, { ...column, type });
  if (!check) return undefined;
  const bound = `(?:${check.plain}|-?infinity|empty)?`;
  const isPlain = new RegExp(`^${bound}$`, "i");
  return {
    plain: String.raw`[[(]${bound},${bound}[\])]`,
    fault(sent) {
      const bounds = sent.split(/[[\](){},]/).map((it) => it.replaceAll('"', "").trim());
      const odd = bounds.find((it) => !isPlain.test(it));
      return (
        odd &&
        check
          .fault(odd, odd, odd)
          ?.replace(/^is/, "has a bound that is")
          .replace(/ (?:Use|Make) .*/, "")
      );
    },
  };
}

/** Any other type may print a value its own way, but its length or precision must cut nothing off. */
function lengthCheck({ type, category, modifier, narrow, wide }: PostgresColumn): Check | undefined {
  const isCut = type === "name" || type === "char";
  if (modifier < 0 && !isCut) return undefined;
  const isText = isCut || category === "S";
  return {
    // Text that is too long is an error, unless what is over is spaces.
    plain: isText && !isCut ? "[^\\t\\n]*(?<! )" : NOTHING,
    probe: { back: `value::${narrow}`, meant: isText ? "value" : `value::${wide}` },
    fault: (_, back, meant) => (back === meant ? undefined : "its column would cut or round. Widen the column."),
  };
}

/** The check for a field's values in a column, or for their items where the column is an array. */
export function checkFor(field: Field, column: PostgresColumn): Check | undefined {
  const item = column.listed && field.kind === "array" ? field.fields?.[0] : undefined;
  if (item) return checkFor({ ...item, key: field.key }, column);
  if (column.category === "N") return numberCheck(field, column);
  return column.category === "D" ? momentCheck(field, column) : (rangeCheck(field, column) ?? lengthCheck(column));
}

function arrayLiteral(key: string, items: readonly unknown[]): string {
  const literal = (item: unknown): string => {
    if (Array.isArray(item)) return arrayLiteral(key, item);
    return item == null ? "NULL" : `"${String(plainValue(key, item)).replace(/["\\]/g, "\\$&")}"`;
  };
  return `{${items.map(literal)}}`;
}

/** The items of an array's literal, at any depth, but for nulls. */
export function itemsOf(literal: string): string[] {
  const found = [...literal.matchAll(/"((?:[^"\\]|\\.)*)"|[^{},\s][^{},]*/gs)];
  return found.flatMap(
    ([bare, quoted]) => quoted?.replace(/\\(.)/gs, "$1") ?? (/^null\s*$/i.test(bare) ? [] : bare.trim()),
  );
}

/** How a field's values are spelt for a column, where they cannot simply go as they are. */
export function fitFor(field: Field, column: PostgresColumn): ((value: unknown) => Plain) | undefined {
  const { key } = field;
  if (column.listed) return (value) => (Array.isArray(value) ? arrayLiteral(key, value) : plainValue(key, value));
  // A text field is taken to hold JSON already.
  return /^jsonb?$/.test(column.type) && field.kind !== "string" ? (value) => String(toJson(value)) : undefined;
}
