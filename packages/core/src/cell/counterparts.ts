// What each type of cell is in a draft, a contract and a typed column. Reading needs none of it, so a page leaves it out.
import type { Field, TypeName } from "./field.js";
import { typeNameOf } from "./types.js";

/** The kind of typed column that keeps a field. `datetime` is a time with no zone, `instant` a moment, and `object` any JSON. */
export type Storage = Exclude<TypeName, "email" | "url" | "enum" | "array" | "union" | "unknown">;

interface Counterpart {
  /** The function that a draft calls for it: zod's, as in `z.int`, or one that `intake` exports. */
  draft: string;
  /** Its type in a Table Schema. */
  tableSchema: string;
  storage: Storage | ((field: Field) => Storage);
}

/** No column type holds both local times and offsets. */
const asDatetime = ({ zones }: Field): Storage => (zones?.local ? (zones.offset ? "text" : "datetime") : "instant");

function asMember(value: unknown): Storage {
  if (typeof value === "number") return Number.isSafeInteger(value) ? "integer" : "number";
  return typeof value === "boolean" ? "boolean" : typeof value === "bigint" ? "bigint" : "text";
}

/** The one column that holds them all. Text holds anything. */
function common(types: readonly Storage[]): Storage {
  if (new Set(types).size === 1 && types[0] !== "decimal") return types[0];
  if (types.includes("object")) return "object";
  return types.length > 0 && types.every((type) => type === "integer" || type === "number") ? "number" : "text";
}

export const COUNTERPARTS: Record<TypeName, Counterpart> = {
  number: { draft: "z.number", tableSchema: "number", storage: "number" },
  integer: { draft: "z.int", tableSchema: "integer", storage: "integer" },
  bigint: { draft: "z.bigint", tableSchema: "integer", storage: "bigint" },
  decimal: { draft: "decimal", tableSchema: "number", storage: "decimal" },
  date: { draft: "z.iso.date", tableSchema: "date", storage: "date" },
  datetime: { draft: "z.iso.datetime", tableSchema: "datetime", storage: asDatetime },
  time: { draft: "z.iso.time", tableSchema: "time", storage: "time" },
  instant: { draft: "z.date", tableSchema: "datetime", storage: "instant" },
  boolean: { draft: "z.boolean", tableSchema: "boolean", storage: "boolean" },
  url: { draft: "z.url", tableSchema: "string", storage: "text" },
  email: { draft: "z.email", tableSchema: "string", storage: "text" },
  uuid: { draft: "z.uuid", tableSchema: "string", storage: "uuid" },
  text: { draft: "z.string", tableSchema: "string", storage: "text" },
  enum: { draft: "z.enum", tableSchema: "string", storage: ({ values = [] }) => common(values.map(asMember)) },
  object: { draft: "z.object", tableSchema: "object", storage: "object" },
  array: { draft: "z.array", tableSchema: "array", storage: "object" },
  union: { draft: "z.union", tableSchema: "any", storage: ({ fields = [] }) => common(fields.map(storageOf)) },
  unknown: { draft: "z.unknown", tableSchema: "any", storage: "text" },
};

/** The column that keeps a field, for SQL, Parquet and workbooks alike. */
export function storageOf(field: Field): Storage {
  const { storage } = COUNTERPARTS[typeNameOf(field)];
  return typeof storage === "function" ? storage(field) : storage;
}
