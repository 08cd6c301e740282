import type { Field } from "@intake/core";
import { storageOf } from "@intake/core/cells";
import { isInt64, type Plain, plainValue, unfit } from "../rows/values.js";
import { changedNumber, isSameNumber } from "../sql/same-number.js";
import type { Affinity } from "./catalog.js";

/** The text that a column of numbers turns into a number. A test holds this equal to what SQLite does. */
const CONVERTED = /^[ \t-\r]*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?[ \t-\r]*$/i;

/** What a column of numbers holds, once it is given some text. */
export function storedFor(text: string, affinity: Affinity): string | number | bigint {
  if (!CONVERTED.test(text)) return text;
  if (affinity === "real") return Number(text);
  const whole = /[.e]/i.test(text) ? Number(text) : BigInt(text);
  const fits = (typeof whole === "bigint" || Number.isInteger(whole)) && isInt64(BigInt(whole));
  return fits ? BigInt(whole) : Number(text);
}

function bindable(field: Field, value: Plain, affinity: Affinity): Plain {
  // The driver binds every number as a float, which a text column would store as "5.0".
  if (affinity === "text") return String(value);
  if (typeof value === "boolean") return affinity === "none" ? BigInt(value) : Number(value);
  if (typeof value === "number") return affinity === "none" && Number.isSafeInteger(value) ? BigInt(value) : value;
  if (affinity === "none") return typeof value === "bigint" && !isInt64(value) ? String(value) : value;
  const stored = storedFor(String(value), affinity);
  if (isSameNumber(field, String(value), String(stored))) return stored;
  throw unfit(field.key, value, changedNumber(field));
}

/** How a field's values go into a column, where they cannot simply go as they are. */
export function fitFor(field: Field, affinity: Affinity): ((value: unknown) => Plain) | undefined {
  const type = storageOf(field);
  const bindsAsItIs =
    affinity === "text"
      ? ["string", "date", "decimal"].includes(field.kind) || field.values?.every((it) => typeof it === "string")
      : affinity !== "none" && (type === "integer" || type === "number");
  return bindsAsItIs ? undefined : (value) => bindable(field, plainValue(field.key, value), affinity);
}
