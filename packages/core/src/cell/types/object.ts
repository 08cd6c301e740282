import type { CellType, InnerDecoders, Storage } from "../cell-type.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import type { Field } from "../field.js";
import { inherits, innerDecoding, nestedDecoder, within } from "../nested.js";
import { isPlainObject } from "../parse-json.js";

export const AS_JSON: Storage = { type: "object", postgres: "jsonb", sqlite: "TEXT", parquet: "JSON" };

/** The input is never changed. */
function objectDecoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const children = field.fields ?? [];
  const decoders = children.map((child) => inner.cell(child, innerDecoding(how)));
  const bare = inherits(children);
  return nestedDecoder(field, how, (value) => {
    if (!isPlainObject(value)) return undefined;
    const copy = bare ? Object.setPrototypeOf({ ...value }, null) : { ...value };
    for (const [i, { key }] of children.entries()) {
      const cell = Object.hasOwn(value, key) ? value[key] : undefined;
      const decoded = decoders[i](cell);
      if (decoded instanceof Failure) return within(key, cell, decoded);
      if (decoded === undefined) delete copy[key];
      else copy[key] = decoded;
    }
    return copy;
  });
}

export const objectType: CellType = {
  family: "text",
  decoder: objectDecoder,
  draft: "z.object",
  tableSchema: "object",
  storage: () => AS_JSON,
};
