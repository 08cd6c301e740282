import { specOf, type TableSpec } from "@intake/core/binding";
import { describeField, fieldsOf } from "@intake/core/cells";
import { quoteList } from "@intake/core/wording";
import { z } from "zod";
import { convert, type JsonSchema } from "./convert.js";
import { type Exportable, type Exported, hiddenFields, outsideRules } from "./exported.js";

/** The type of the rows that come out, which a pivot has reshaped. */
function rowType({ schema, pivot }: TableSpec): z.core.$ZodType {
  const wide = fieldsOf(describeField("", schema, "output"));
  if (!wide) throw hiddenFields();
  if (!pivot) return schema;
  const kept = wide.filter(({ key }) => pivot.keep.includes(key));
  const values = new Set(wide.filter((field) => !kept.includes(field)).map((field) => field.schema));
  return z.object({
    ...Object.fromEntries(kept.map((field) => [field.key, field.schema])),
    [pivot.namesTo]: z.enum(pivot.values),
    [pivot.valuesTo]: z.union([...values]),
  });
}

/** A JSON Schema (draft 2020-12) of the rows that a Table gives, as they are written to JSON. */
export function toJsonSchema(table: Exportable): Exported<JsonSchema> {
  const spec = specOf(table);
  const leftOut = new Set<string>();
  const schema = convert(rowType(spec), { io: "output", keepsExtras: spec.extraColumns === "keep", leftOut });
  const unique = spec.unique.map((keys) => `the unique key ${quoteList(keys)}`);
  return { schema, leftOut: [...leftOut, ...unique, ...outsideRules(spec)] };
}
