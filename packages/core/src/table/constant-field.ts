import { $ZodBoolean, $ZodNumber, $ZodNumberFormat, $ZodString, type $ZodType } from "zod/v4/core";
import { describeField, type Field } from "../cell/field.js";
import type { Constants } from "../load/feed.js";

/** The type of a field that has only this value. */
export function typeOfConstant(value: Constants[string]): $ZodType {
  if (typeof value === "string") return new $ZodString({ type: "string" });
  if (typeof value === "boolean") return new $ZodBoolean({ type: "boolean" });
  if (!Number.isSafeInteger(value)) return new $ZodNumber({ type: "number" });
  return new $ZodNumberFormat({ type: "number", check: "number_format", format: "safeint" });
}

/** Some fields, and after them one for each constant that they lack. */
export const withConstants = (fields: readonly Field[], constants: Constants): Field[] => [
  ...fields,
  ...Object.entries(constants).flatMap(([key, value]) =>
    fields.some((it) => it.key === key) ? [] : describeField(key, typeOfConstant(value), "output"),
  ),
];
