// The decoders of text, and of the types whose cells are words.
import { quoteList } from "../rejection/wording.js";
import { numberDecoder } from "./decode-number.js";
import { type Decoder, type Decoding, Failure } from "./decoding.js";
import type { Field } from "./field.js";
import { exactNumber } from "./number.js";
import { wordFinder } from "./own-words.js";
import { ExactNumber, withPlainNumbers } from "./parse-json.js";
import { readBooleanWord } from "./words.js";

const NOT_TEXT = new Failure("invalid_type", "is not text.");

export function textDecoder(_: unknown, { typed }: Decoding): Decoder {
  return (cell) => {
    if (typeof cell === "string") return cell;
    if (cell instanceof ExactNumber) {
      if (!typed || exactNumber(cell.text) === undefined) return cell.text;
      cell = Number(cell);
    }
    if (typeof cell === "bigint" || Number.isSafeInteger(cell)) return String(cell);
    // JSON's 1.10 has already lost its spelling. A workbook's number has none to lose.
    return !typed && (typeof cell === "number" || typeof cell === "boolean") ? String(cell) : NOT_TEXT;
  };
}

const NOT_A_BOOLEAN = new Failure("invalid_boolean", "is not true/false, yes/no, y/n or 1/0.");

export function decodeBoolean(given: unknown): boolean | Failure {
  const cell = withPlainNumbers(given);
  if (typeof cell === "boolean") return cell;
  if (typeof cell === "object") return NOT_A_BOOLEAN;
  const text = String(cell);
  return /^[10tf]$/i.test(text) ? /[1t]/i.test(text) : (readBooleanWord(text)?.value ?? NOT_A_BOOLEAN);
}

export function enumDecoder({ values = [] }: Field, how: Decoding): Decoder {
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
