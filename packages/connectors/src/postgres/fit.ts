import type { Field } from "@intake/core";
import { toJson } from "@intake/core/wording";
import { storedType } from "../rows/stored-type.js";
import { type Plain, plainValue, unfit } from "../rows/values.js";
import { type Column, isPaddedNumber } from "../sql/database.js";

export interface PostgresColumn extends Column {
  /** Such as `int8` or `timestamptz`. */
  type: string;
  /** `N` for numbers, `A` for arrays, and so on. */
  category: string;
  /** The type's length, scale or precision, as `atttypmod` packs it. It is -1 where there is none. */
  modifier: number;
}

/** Says why Postgres would store another value than this one, without a word. */
type Check = (value: Plain) => string | undefined;

const ISO_MOMENT = /^\d{4}-\d\d-\d\d(?:[T ](\d\d:\d\d[\d:.]*)(Z|[+-][\d:]+)?)?$/;

function numberCheck({ type, modifier }: PostgresColumn): Check {
  // The scale is the low 11 bits, with a sign.
  const scale = type === "numeric" && modifier >= 4 ? (((modifier - 4) & 0x7ff) ^ 1024) - 1024 : undefined;
  return (value) => {
    if (typeof value === "string" && isPaddedNumber(value)) return "would lose its leading zero. Make the column text.";
    if (scale === undefined) return undefined;
    // The noise in the last digits of a float, as in 0.1 + 0.2, is no loss.
    const text = typeof value === "number" && !Number.isInteger(value) ? value.toPrecision(15) : String(value);
    const [, whole, fraction = "", exponent = 0] = /^[+-]?(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text) ?? [];
    const digits = `${whole ?? ""}${fraction}`.replace(/0+$/, "");
    if (digits === "" || digits.length - whole.length - Number(exponent) <= scale) return undefined;
    return `the column would round to ${scale} decimal places. Round it first, or widen the column.`;
  };
}

function fractionFault(text: string, { modifier }: PostgresColumn): string | undefined {
  const places = modifier < 0 ? 6 : modifier;
  const fraction = /\.(\d*[1-9])/.exec(text)?.[1] ?? "";
  return fraction.length > places ? `the column would round to ${places} digits after the seconds.` : undefined;
}

function momentCheck(field: Field, column: PostgresColumn): Check {
  return (value) => {
    const [whole, time = "", zone] = ISO_MOMENT.exec(String(value)) ?? [];
    if (!whole) return "is not an ISO date, so Postgres would guess at it. Use z.iso.date() or z.iso.datetime().";
    if (column.type === "date" && /[1-9]/.test(time)) return "would lose its time of day. Make the column a timestamp.";
    // A column of UTC times with no zone is common, and loses nothing unless local times stand beside them.
    if (column.type === "timestamp" && zone && (field.zones?.local || /[1-9]/.test(zone)))
      return "would lose its time zone. Make the column timestamptz.";
    return fractionFault(time, column);
  };
}

function checkFor(field: Field, column: PostgresColumn): Check | undefined {
  const { type, category, modifier } = column;
  if (type === "time") return (value) => fractionFault(String(value), column);
  if (category === "D" && type !== "timetz") return field.kind === "date" ? undefined : momentCheck(field, column);
  const isNumber = ["integer", "number", "bigint"].includes(storedType(field));
  return category === "N" && (!isNumber || modifier >= 0) ? numberCheck(column) : undefined;
}

function arrayLiteral(key: string, items: readonly unknown[]): string {
  const literal = (item: unknown): string => {
    if (Array.isArray(item)) return arrayLiteral(key, item);
    return item == null ? "NULL" : `"${String(plainValue(key, item)).replace(/["\\]/g, "\\$&")}"`;
  };
  return `{${items.map(literal)}}`;
}

/** How a field's values go into a column, where they cannot simply go as they are. */
export function fitFor(field: Field, column: PostgresColumn): ((value: unknown) => Plain) | undefined {
  const { key } = field;
  // A text field is taken to hold JSON already.
  if (/^jsonb?$/.test(column.type) && field.kind !== "string") return (value) => String(toJson(value));
  if (column.category === "A")
    return (value) => (Array.isArray(value) ? arrayLiteral(key, value) : plainValue(key, value));
  const check = checkFor(field, column);
  if (!check) return undefined;
  return (value) => {
    const plain = plainValue(key, value);
    const fault = check(plain);
    if (fault) throw unfit(key, plain, fault);
    return plain;
  };
}
