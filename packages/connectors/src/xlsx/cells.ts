import { counted, quote } from "@intake/core/wording";
import type { StoredType } from "../rows/stored-type.js";
import { plainValue } from "../rows/values.js";
import { columnLetters, LONGEST_TEXT } from "./address.js";
import { STYLE_INDEX, type Style } from "./parts.js";
import { serialFromIso } from "./serial.js";
import { escapeText } from "./text.js";

/** A cell's XML after its reference. It is "" for an empty cell. */
export type CellXml = string;

/** Excel shows 15 digits, and zeroes the rest when the cell is edited. */
const LARGEST_WHOLE = 1e15;

/** Text is stored as text whatever it starts with, so it is never a formula. */
export const textCell = (text: string, style: Style = "text"): CellXml =>
  ` s="${STYLE_INDEX[style]}" t="inlineStr"><is><t xml:space="preserve">${escapeText(text)}</t></is></c>`;

const numberCell = (value: number | bigint, style: Style): CellXml => ` s="${STYLE_INDEX[style]}"><v>${value}</v></c>`;

/** A value as a typed cell or, where no type of Excel's holds it exactly, as text. */
export function valueCell(key: string, type: StoredType | undefined, given: unknown): CellXml {
  const value = plainValue(key, given);
  if (value === null) return "";
  if (typeof value === "boolean") return ` t="b"><v>${Number(value)}</v></c>`;
  if (typeof value !== "string") {
    const whole = typeof value === "bigint" || (Number.isSafeInteger(value) && type !== "number");
    if (!whole) return numberCell(value, "general");
    return Math.abs(Number(value)) < LARGEST_WHOLE ? numberCell(value, "integer") : textCell(String(value));
  }
  if (type === "date" || type === "local" || type === "time") {
    const serial = serialFromIso(value);
    if (serial !== undefined) return numberCell(serial, type);
  }
  if (value.length <= LONGEST_TEXT) return textCell(value);
  throw new Error(`The field ${quote(key)} has ${counted(value.length, "character")}, and an Excel cell holds 32,767.`);
}

export function rowXml(line: number, cells: readonly CellXml[]): string {
  let xml = `<row r="${line}">`;
  for (let i = 0; i < cells.length; i++) if (cells[i]) xml += `<c r="${columnLetters(i)}${line}"${cells[i]}`;
  return `${xml}</row>`;
}
