import { quoteList } from "../../rejection/wording.js";
import type { CellType } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import { wordFinder } from "../own-words.js";
import { withPlainNumbers } from "../parse-json.js";
import { decodeBoolean } from "./boolean.js";

function enumDecoder(values: unknown[], how: Decoding): Decoder {
  const invalid = new Failure("invalid_enum", `is not one of ${quoteList(values, 12)}.`);
  const find = wordFinder(values.map((value) => [String(value), value]));
  const asNumber = numberDecoder("number", how);
  return (given) => {
    const cell = withPlainNumbers(given);
    if (typeof cell === "object") return invalid;
    const member = find(String(cell));
    return member ?? [asNumber(cell), decodeBoolean(cell)].find((value) => values.includes(value)) ?? invalid;
  };
}

export const enumType: CellType = {
  family: "text",
  decoder: ({ values = [] }, how) => enumDecoder(values, how),
};
