import type { CellType, InnerDecoders } from "../cell-type.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import type { Field } from "../field.js";
import { innerDecoding, nestedDecoder, within } from "../nested.js";
import { withPlainNumbers } from "../parse-json.js";

function arrayDecoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const decode = field.fields ? inner.cell(field.fields[0], innerDecoding(how)) : withPlainNumbers;
  return nestedDecoder(field, how, (given) => {
    const value = how.markup && !Array.isArray(given) ? [given] : given;
    if (!Array.isArray(value)) return undefined;
    const items = value.map((item) => decode(item));
    const failed = items.findIndex((item) => item instanceof Failure);
    return failed < 0 ? items : within(failed, value[failed], items[failed] as Failure);
  });
}

export const arrayType: CellType = {
  family: "text",
  decoder: arrayDecoder,
};
