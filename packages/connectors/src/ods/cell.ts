import { isErrorCell } from "@intake/core/cells";
import { numberCell } from "../grid/number-cell.js";
import type { NumberReader } from "../grid/number-format.js";
import { type Cell, errorCell } from "../grid/row.js";
import { clockFromSerial } from "../grid/serial.js";
import type { XmlScanner } from "../xml/scanner.js";

const DURATION = /^(-?)P(?:([\d.]+)D)?T?(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?$/;
const LOCAL_MOMENT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?$/;
/** The day that a spreadsheet counts from, on which a time stands that has no date. */
const DAY_ZERO = "1899-12-30T";

/** The attribute that holds the value of each type. Every other type is a number. */
const VALUE_OF = new Map(["string", "date", "time", "boolean"].map((type) => [type, `${type}-value`]));

function timeCell(text: string, reader: NumberReader | undefined): Cell {
  const [whole, sign, ...parts] = DURATION.exec(text) ?? [];
  const [days, hours, minutes, seconds] = parts.map((part = "0") => Number(part));
  const serial = (sign ? -1 : 1) * (days + (3600 * hours + 60 * minutes + seconds) / 86_400);
  if (!whole || !Number.isFinite(serial)) return text;
  const read = reader?.(serial);
  return typeof read === "string" ? read : clockFromSerial(serial);
}

/** As a date of Excel's is given: to the millisecond, and with no time at midnight. */
function dateCell(text: string): Cell {
  const [whole, fraction] = LOCAL_MOMENT.exec(text) ?? [];
  if (!whole) return text;
  const ms = fraction ? Date.parse(`${text.slice(0, 19)}Z`) + Math.round(Number(fraction) * 1000) : Number.NaN;
  const iso = Number.isNaN(ms) ? text : new Date(ms).toISOString().replace(/(?:\.000)?Z/, "");
  return iso.startsWith(DAY_ZERO) ? iso.slice(DAY_ZERO.length) : iso.replace(/T00:00:00$/, "");
}

/** A cell, from its opening tag to its closing one. */
export class OpenCell {
  /** What it shows. Undefined until a paragraph opens. */
  shown: string | undefined;
  private type: string | undefined;
  private stored: string | undefined;
  private formula: string | undefined;

  open(xml: XmlScanner): void {
    this.shown = undefined;
    this.formula = xml.prefixed("formula");
    // LibreOffice gives an error the type of text, and says what it is in an attribute of its own.
    this.type = (this.formula && xml.attribute("calcext:value-type")) || xml.prefixed("value-type");
    this.stored = this.type && xml.prefixed(VALUE_OF.get(this.type) ?? "value");
  }

  /** Undefined for a formula that was saved without its result. */
  value(reader: () => NumberReader | undefined): Cell | undefined {
    const { type, stored, formula, shown = "" } = this;
    // Older programs store 0 for an error.
    if (type === "error" || (formula && (isErrorCell(shown) || /^Err:\d+$/.test(shown)))) return errorCell(shown);
    if (stored === undefined) return formula && this.shown === undefined && type !== "string" ? undefined : shown;
    if (type === "string") return stored || shown;
    if (type === "boolean") return /1|true/i.test(stored);
    if (type === "date") return dateCell(stored);
    if (type === "time") return timeCell(stored, reader());
    // LibreOffice keeps a truth value of Excel's as a formula whose result is a number.
    if (formula && /^[01]$/.test(stored) && /=(?:TRUE|FALSE)\(\)$|^(?:TRUE|FALSE)$/m.test(`${formula}\n${shown}`))
      return stored === "1";
    return numberCell(stored, reader());
  }
}
