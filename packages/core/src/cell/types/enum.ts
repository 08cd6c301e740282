import { quoteList } from "../../rejection/wording.js";
import type { CellType, Storage } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";
import { type Decoder, type Decoding, Failure } from "../decoding.js";
import { AS_BIGINT } from "./bigint.js";
import { AS_BOOLEAN, decodeBoolean } from "./boolean.js";
import { AS_INTEGER } from "./integer.js";
import { AS_NUMBER } from "./number.js";
import { AS_TEXT } from "./text.js";
import { commonStorage } from "./union.js";

function enumDecoder(values: unknown[], how: Decoding): Decoder {
  const exact = new Map(values.map((value) => [String(value), value]));
  const invalid = new Failure("invalid_enum", `is not one of ${quoteList(values, 12)}.`);
  const anyCase = new Map<string, unknown>();
  for (const [text, value] of exact) anyCase.set(text.toLowerCase(), anyCase.has(text.toLowerCase()) ? invalid : value);
  const asNumber = numberDecoder("number", how);
  return (cell) => {
    if (typeof cell === "object") return invalid;
    const text = String(cell);
    const member = exact.get(text) ?? anyCase.get(text.toLowerCase());
    return member ?? [asNumber(cell), decodeBoolean(cell)].find((value) => values.includes(value)) ?? invalid;
  };
}

function storageOfMember(value: unknown): Storage {
  if (typeof value === "number") return Number.isSafeInteger(value) ? AS_INTEGER : AS_NUMBER;
  return typeof value === "boolean" ? AS_BOOLEAN : typeof value === "bigint" ? AS_BIGINT : AS_TEXT;
}

export const enumType: CellType = {
  family: "text",
  decoder: ({ values = [] }, how) => enumDecoder(values, how),
  draft: "z.enum",
  tableSchema: "string",
  storage: ({ values = [] }) => commonStorage(values.map(storageOfMember)),
};
