import type { CellType, InnerDecoders } from "../cell-type.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import { type Field, holdsDecimal } from "../field.js";
import { withPlainNumbers } from "../parse-json.js";
import { passes } from "../passes.js";

/** Takes the first option that the cell decodes to and passes. A typed cell first tries to pass as it is. */
function unionDecoder({ fields: options = [] }: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const decoders = options.map((option) => inner.value(option, how));
  const exact = options.some(holdsDecimal);
  return (given) => {
    const plain = withPlainNumbers(given);
    const cell = exact ? given : plain;
    const isTyped = cell === plain && (how.typed || typeof cell !== "string");
    if (isTyped && options.some(({ schema }) => passes(schema, cell))) return cell;
    const values = decoders.map((decode) => decode(cell));
    const decoded = values.filter((value) => !(value instanceof Failure));
    // With one reading there is nothing to choose, and an option that awaits could not be asked.
    if (new Set(decoded).size === 1) return decoded[0];
    return (
      values.find((value, i) => decoded.includes(value) && passes(options[i].schema, value)) ??
      decoded[0] ??
      values.find((value) => (value as Failure).open) ??
      values[0]
    );
  };
}

export const unionType: CellType = {
  family: "text",
  decoder: unionDecoder,
};
