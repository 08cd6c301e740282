import type { Field } from "@intake/core";

/** How a field is kept in a typed column. `local` is a date and time with no zone, and `zoned` is a moment. */
export type StoredType =
  "text" | "uuid" | "integer" | "bigint" | "number" | "boolean" | "date" | "time" | "local" | "zoned" | "json";

function typeOfMember(value: unknown): StoredType {
  if (typeof value === "number") return Number.isSafeInteger(value) ? "integer" : "number";
  return typeof value === "boolean" ? "boolean" : typeof value === "bigint" ? "bigint" : "text";
}

/** The one type that holds them all. Text holds anything. */
function commonType(types: readonly StoredType[]): StoredType {
  if (new Set(types).size === 1) return types[0];
  if (types.includes("json")) return "json";
  return types.length > 0 && types.every((type) => type === "integer" || type === "number") ? "number" : "text";
}

/** The one place that decides a column's type, for SQL, Parquet and Excel alike. */
export function storedType({ kind, format, zones, values = [], fields = [] }: Field): StoredType {
  switch (kind) {
    case "string":
      return format === "uuid" ? "uuid" : "text";
    case "datetime":
      // No column type holds both local times and offsets.
      return zones?.local ? (zones.offset ? "text" : "local") : "zoned";
    case "instant":
      return "zoned";
    case "object":
    case "array":
      return "json";
    case "enum":
      return commonType(values.map(typeOfMember));
    case "union":
      return commonType(fields.map(storedType));
    case "unknown":
      return "text";
    default:
      return (kind as string) === "decimal" ? "text" : (kind as StoredType);
  }
}

export const mayBeEmpty = ({ nullable, optional }: Field): boolean => nullable || optional;
