import type { Field } from "@intake/core";
import { placesOf, storageOf } from "@intake/core/cells";
import { counted, quote } from "@intake/core/wording";
import { columnLetters, LONGEST_TEXT } from "../grid/address.js";
import { clockFromSerial, isoFromSerial, serialFromIso } from "../grid/serial.js";
import { plainValue } from "../rows/values.js";
import { MOST_PLACES, placesStyle, STYLE_INDEX, type Style } from "./parts.js";
import { escapeText } from "./text.js";

/** A cell's XML after its reference. It is "" for an empty cell. */
export type CellXml = string;

/** Excel shows 15 digits, and zeroes the rest when the cell is edited. */
const LARGEST_WHOLE = 1e15;

/** Text is stored as text whatever it starts with, so it is never a formula. */
export const textCell = (text: string, style: Style = "text"): CellXml =>
  ` s="${STYLE_INDEX[style]}" t="inlineStr"><is><t${/^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : ""}>${escapeText(text)}</t></is></c>`;

const numberCell = (value: number | bigint | string, style: number): CellXml => ` s="${style}"><v>${value}</v></c>`;

/** A number that shows its places, where Excel's 15 digits hold it. */
function decimalCell(text: string, hasScale: boolean): CellXml {
  const places = placesOf(text);
  const digits = text.replace(/^[-0.]+|\./g, "").length;
  if (!/^-?\d+(?:\.\d+)?$/.test(text) || digits > 15 || places > MOST_PLACES) return textCell(text);
  // With no scale to give them back, its last zeros are stored too.
  return numberCell(hasScale && places > 0 ? text.replace(/\.?0+$/, "") : text, placesStyle(places));
}

/** A date or time as a serial, unless it would come back spelled otherwise, as `09:30` would. */
function momentCell(text: string, style: "date" | "local" | "time"): CellXml {
  const serial = serialFromIso(text);
  if (serial === undefined) return textCell(text);
  const back = style === "time" ? clockFromSerial(serial) : isoFromSerial(serial, 1900);
  return back === text || `${back}T00:00:00` === text ? numberCell(serial, STYLE_INDEX[style]) : textCell(text);
}

/** What writes a field's values as typed cells or, where no type of Excel's holds one exactly, as text. */
export function cellWriter(key: string, field: Field | undefined): (given: unknown) => CellXml {
  const type = field && storageOf(field);
  const hasScale = field?.scale !== undefined;
  return (given) => {
    const value = plainValue(key, given);
    if (value === null) return "";
    if (typeof value === "boolean") return ` t="b"><v>${Number(value)}</v></c>`;
    if (typeof value !== "string") {
      const whole = typeof value === "bigint" || (Number.isSafeInteger(value) && type !== "number");
      if (!whole) return numberCell(value, STYLE_INDEX.general);
      return Math.abs(Number(value)) < LARGEST_WHOLE ? numberCell(value, STYLE_INDEX.integer) : textCell(String(value));
    }
    if (value.length > LONGEST_TEXT)
      throw new Error(
        `The field ${quote(key)} has ${counted(value.length, "character")}, and an Excel cell holds 32,767.`,
      );
    if (type === "decimal") return decimalCell(value, hasScale);
    if (type === "date" || type === "time") return momentCell(value, type);
    return type === "datetime" ? momentCell(value, "local") : textCell(value);
  };
}

export function rowXml(line: number, cells: readonly CellXml[]): string {
  let xml = `<row r="${line}">`;
  for (let i = 0; i < cells.length; i++) if (cells[i]) xml += `<c r="${columnLetters(i)}${line}"${cells[i]}`;
  return `${xml}</row>`;
}
