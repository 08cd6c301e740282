import { columnIndex, MOST_COLUMNS } from "./address.js";
import type { XmlListener } from "./archive.js";
import { RichText, unescapeText } from "./text.js";
import type { Sheet, Workbook } from "./workbook.js";

/** Dates, times, padded codes and errors are text. */
export type Cell = string | number | boolean;

/** A row that holds something. */
export interface SheetRow {
  /** Its number, from 1. */
  line: number;
  /** From column A on, with holes where cells are empty. */
  cells: (Cell | undefined)[];
  /** The column of a formula that was saved without its result. */
  uncomputed?: number;
}

/** Gathers the rows of a sheet's XML. */
class RowGatherer implements XmlListener {
  rows: SheetRow[] = [];
  private readonly rich = new RichText();
  private row: SheetRow = { line: 0, cells: [] };
  private column = -1;
  private type: string | undefined;
  private style = 0;
  private value: string | undefined;
  private inValue = false;
  private hasFormula = false;

  constructor(private readonly workbook: Workbook) {}

  open(name: string, { r, t, s }: Record<string, string | undefined>): void {
    if (name === "c") {
      // A row or cell with no reference follows the one before.
      this.column = r ? columnIndex(r) : this.column + 1;
      if (this.column < 0 || this.column >= MOST_COLUMNS)
        throw new Error(`row ${this.row.line} has an impossible cell`);
      this.type = t;
      this.style = s ? Number(s) : 0;
      this.value = undefined;
      this.hasFormula = false;
    } else if (name === "v") {
      this.value = "";
      this.inValue = true;
    } else if (name === "row") {
      this.row = { line: Math.max(Number(r) || 0, this.row.line + 1), cells: [] };
      this.column = -1;
    } else if (name === "f") this.hasFormula = true;
    else this.rich.open(name);
  }

  text(text: string): void {
    if (this.inValue) this.value += text;
    else this.rich.text(text);
  }

  close(name: string): void {
    if (name === "v") this.inValue = false;
    else if (name === "c") this.closeCell();
    else if (name === "is") this.value = this.rich.take();
    else if (name !== "row") this.rich.close(name);
    else if (this.row.cells.length > 0 || this.row.uncomputed !== undefined) this.rows.push(this.row);
  }

  private closeCell(): void {
    const { value, type, row, column } = this;
    if (value) {
      if (row.cells[column] !== undefined) throw new Error(`row ${row.line} has one cell twice`);
      const cell = this.cellOf(value);
      if (cell !== "") row.cells[column] = cell;
    } else if (this.hasFormula && !(value === "" && (type === "str" || type === "inlineStr")))
      row.uncomputed ??= column;
  }

  private cellOf(value: string): Cell {
    switch (this.type) {
      case "s":
        return this.sharedString(value);
      case "str":
        return unescapeText(value);
      case "inlineStr":
      case "e":
        return value;
      case "b":
        return /1|true/i.test(value);
      case "d":
        return value.replace(/T00:00:00(?:\.0+)?$/, "");
      default:
        return this.numberOf(value);
    }
  }

  private sharedString(index: string): string {
    const text = this.workbook.strings[Number(index)];
    if (text === undefined) throw new Error(`row ${this.row.line} refers to a text that is missing`);
    return text;
  }

  private numberOf(text: string): Cell {
    const number = Number(text);
    // Other programs than Excel write ids with more digits than a float holds.
    const isLongId = text.length > 15 && /^-?\d+$/.test(text) && !Number.isSafeInteger(number);
    if (isLongId || !Number.isFinite(number) || (number === 0 && text.trim() === "")) return text;
    return this.workbook.numberReaders[this.style]?.(number) ?? number;
  }
}

/** A sheet's rows, a few at a time. */
export async function* sheetRows(workbook: Workbook, { part }: Sheet): AsyncIterable<SheetRow[]> {
  if (part === undefined) return;
  const gatherer = new RowGatherer(workbook);
  for await (const _ of workbook.archive.parse(part, gatherer)) yield gatherer.rows.splice(0);
}

/** Cells as a CSV export would have them, for the rules that find headers and footers. */
export function textCells(cells: SheetRow["cells"], width = 0): string[] {
  const texts = new Array<string>(Math.max(width, cells.length));
  for (let i = 0; i < texts.length; i++) texts[i] = String(cells[i] ?? "");
  return texts;
}
