import { unarmour } from "./armour.js";
import { cellDecoder } from "./decode.js";
import { readWithUnit } from "./decode-number.js";
import type { Decoder, Decoding } from "./decoding.js";
import type { Field } from "./field.js";

/** Decodes a field from the unit in an amount's cell, as it is written there. An amount with none gives an empty cell. */
export function unitDecoder(field: Field, how: Decoding, amount: Decoding): Decoder {
  const decode = cellDecoder(field, how);
  return (cell) => {
    if (typeof cell !== "string") return decode(cell === undefined ? cell : null);
    const text = cell.trim();
    return decode(readWithUnit(unarmour(text)?.text ?? text, amount)?.unit ?? null);
  };
}
