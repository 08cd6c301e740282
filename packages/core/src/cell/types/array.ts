import type { CellType, InnerDecoders } from "../cell-type.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import type { Field } from "../field.js";
import { innerDecoding, nestedDecoder, within } from "../nested.js";
import { AS_JSON } from "./object.js";

function arrayDecoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const decode = field.fields && inner.cell(field.fields[0], innerDecoding(how));
  return nestedDecoder(field, how, (value) => {
    if (!Array.isArray(value)) return undefined;
    const items = decode ? value.map((item) => decode(item)) : value;
    const failed = items.findIndex((item) => item instanceof Failure);
    return failed < 0 ? items : within(failed, value[failed], items[failed]);
  });
}

export const arrayType: CellType = {
  family: "text",
  decoder: arrayDecoder,
  draft: "z.array",
  tableSchema: "array",
  storage: () => AS_JSON,
};
