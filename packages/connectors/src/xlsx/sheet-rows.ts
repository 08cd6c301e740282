import { type Block, blockOf, columnIndex, MOST_COLUMNS } from "../grid/address.js";
import { SheetRow } from "../grid/row.js";
import { CLOSE, NONE, OPEN, type XmlScanner } from "../xml/scanner.js";
import { cellValue } from "./cell-value.js";
import { PlainCell } from "./plain-cell.js";
import { RichText } from "./text.js";
import type { SheetPart, XlsxBook } from "./workbook.js";

/** Judges the stored result of a formula. */
export type IsPlaceholder = (column: number, result: string) => boolean;

/** How many elements are open inside a row, and inside a cell. */
const [IN_ROW, IN_CELL] = [3, 4];

/** Gathers the rows of a sheet's XML. */
class RowGatherer {
  private readonly plain = new PlainCell();
  private readonly rich = new RichText();
  private row = new SheetRow(0);
  private inRow = false;
  /** The child of the cell that is open. */
  private child = "";
  private column = -1;
  private type: string | undefined;
  private style = 0;
  private value: string | undefined;
  private hasFormula = false;
  /** By column: the last row of an array formula, which only its first cell states. */
  private readonly arrayEnds: number[] = [];

  constructor(
    private readonly workbook: XlsxBook,
    private readonly isPlaceholder: IsPlaceholder | undefined,
    private readonly keepsBlank: boolean,
  ) {}

  gather(xml: XmlScanner): SheetRow[] {
    const rows: SheetRow[] = [];
    for (let token = xml.next(); token !== NONE; token = xml.next()) {
      const depth = xml.open.length;
      if (!this.inRow) {
        if (token === OPEN && depth === IN_ROW && xml.name === "row") this.openRow(xml);
      } else if (token === OPEN) {
        if (depth === IN_CELL) this.openScannedCell(xml);
        else if (depth === IN_CELL + 1) this.openChild(xml);
        else this.rich.open(xml.name);
      } else if (token !== CLOSE) {
        if (this.child === "v") this.value += xml.text();
        else this.rich.text(xml);
      } else if (depth > IN_CELL) this.rich.close();
      else if (depth === IN_CELL) {
        if (this.child === "is") this.value = this.rich.take();
        this.child = "";
      } else if (depth === IN_ROW) this.closeCell();
      else {
        this.inRow = false;
        if (this.row.values.length > 0 || this.row.uncomputed || this.keepsBlank) rows.push(this.row);
      }
      if (this.inRow && depth === IN_ROW && !xml.isInEmptyTag) this.takePlainCells(xml);
    }
    return rows;
  }

  private takePlainCells(xml: XmlScanner): void {
    const { plain } = this;
    while (plain.take(xml)) {
      this.openCell(plain.column, plain.style, plain.type);
      this.value = plain.value;
      this.closeCell();
    }
  }

  /** A row or cell with no reference follows the one before. */
  private openRow(xml: XmlScanner): void {
    this.row = new SheetRow(Math.max(Number(xml.attribute("r")) || 0, this.row.line + 1));
    this.inRow = true;
    this.column = -1;
  }

  private openScannedCell(xml: XmlScanner): void {
    const reference = xml.attribute("r");
    const column = reference ? columnIndex(reference) : this.column + 1;
    this.openCell(column, Number(xml.attribute("s") ?? 0), xml.attribute("t"));
  }

  private openCell(column: number, style: number, type: string | undefined): void {
    this.column = column;
    if (this.column < 0 || this.column >= MOST_COLUMNS) throw new Error(`row ${this.row.line} has an impossible cell`);
    this.type = type;
    this.style = style;
    this.value = undefined;
    this.hasFormula = this.arrayEnds.length > 0 && this.arrayEnds[this.column] >= this.row.line;
  }

  private openChild(xml: XmlScanner): void {
    this.child = xml.name;
    if (xml.name === "v") this.value = "";
    else if (xml.name === "f") {
      this.hasFormula = true;
      if (this.isPlaceholder && xml.attribute("t") === "array") this.noteArray(blockOf(xml.attribute("ref") ?? ""));
    }
  }

  private noteArray({ left, right, bottom }: Block): void {
    for (let column = left; column <= Math.min(right, MOST_COLUMNS); column++) this.arrayEnds[column] = bottom;
  }

  private closeCell(): void {
    const { value, type, row, column, hasFormula } = this;
    if (value && !(hasFormula && this.isPlaceholder?.(column, value))) {
      const cell = cellValue(value, type, this.style, this.workbook);
      if (cell === undefined) throw new Error(`row ${row.line} refers to a text that is missing`);
      if (column < row.values.length && row.values[column] !== undefined)
        throw new Error(`row ${row.line} has one cell twice`);
      if (cell !== "") row.values[column] = cell;
    } else if (hasFormula && !(value === "" && (type === "str" || type === "inlineStr"))) {
      row.uncomputed ??= [];
      row.uncomputed.push(column);
    }
  }
}

/** A sheet's rows, a few at a time. Intake writes no blank row but for a record of nulls, so those are kept. */
export async function* sheetRows(
  workbook: XlsxBook,
  { part }: SheetPart,
  isPlaceholder?: IsPlaceholder,
): AsyncGenerator<SheetRow[]> {
  if (part === undefined) return;
  const gatherer = new RowGatherer(workbook, isPlaceholder, workbook.ours);
  for await (const xml of workbook.parts.stretches(part, () => IN_ROW - 1)) yield gatherer.gather(xml);
}
