import type { CellType, InnerDecoders } from "../cell-type.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import { type Field, holdsDecimal } from "../field.js";
import { inherits, innerDecoding, nestedDecoder, within } from "../nested.js";
import { isPlainObject, setOwn, withPlainNumbers } from "../parse-json.js";

/** Decodes an object, given a decoder for each of its fields and one for its other keys. The input is never changed. */
export function decodeChildren(fields: readonly Field[], decoders: readonly Decoder[], others: Decoder): Decoder {
  const bare = inherits(fields);
  const known = new Set(fields.map(({ key }) => key));
  return (value) => {
    if (!isPlainObject(value)) return undefined;
    const copy = bare ? Object.setPrototypeOf({ ...value }, null) : { ...value };
    for (const [i, { key }] of fields.entries()) {
      const cell = Object.hasOwn(value, key) ? value[key] : undefined;
      const decoded = decoders[i](cell);
      if (decoded instanceof Failure) return within(key, cell, decoded);
      if (decoded === undefined) delete copy[key];
      else copy[key] = decoded;
    }
    for (const key in value) {
      if (known.has(key)) continue;
      const decoded = others(value[key]);
      if (decoded instanceof Failure) return within(key, value[key], decoded);
      setOwn(copy, key, decoded);
    }
    return copy;
  };
}

function objectDecoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const { fields = [], rest } = field;
  const decoders = fields.map((child) => inner.cell(child, innerDecoding(how)));
  // The values of a `z.record` in JSON are typed already, and pass as they are unless only a decoder can make them.
  const others = rest && (how.markup || holdsDecimal(rest)) ? inner.cell(rest, innerDecoding(how)) : withPlainNumbers;
  return nestedDecoder(field, how, decodeChildren(fields, decoders, others));
}

export const objectType: CellType = {
  family: "text",
  decoder: objectDecoder,
};
