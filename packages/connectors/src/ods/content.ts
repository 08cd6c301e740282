import { type FormatInput, IntakeError } from "@intake/core";
import { recordTooLarge } from "@intake/core/formats";
import { tooManyColumns } from "@intake/core/reading";
import { counted } from "@intake/core/wording";
import { MOST_COLUMNS } from "../grid/address.js";
import { SheetRow } from "../grid/row.js";
import { CLOSE, NONE, OPEN, type XmlScanner } from "../xml/scanner.js";
import { OpenCell } from "./cell.js";
import type { Styles } from "./styles.js";

/** A row, and how many times it stands there. */
export interface Repeated {
  sheet: number;
  row: SheetRow;
  times: number;
}

/** How many elements are open within a sheet's own. */
const IN_SHEET = 4;
/** What a cell would take if it were written out and not repeated. */
const CELL_BYTES = 64;
const GROUP = /^table-(?:header-rows|rows|row-group|header-columns|columns|column-group)$/;
/** What a paragraph may hold that is no part of its text. */
const ASIDE = /^(?:annotation|note|ruby-text|frame)$/;

function countIn(xml: XmlScanner, name: string): number {
  const count = Number(xml.prefixed(name) ?? 1);
  if (!Number.isSafeInteger(count) || count < 0) throw new Error(`it has an impossible ${name}`);
  return count;
}

/** Gathers the sheets and rows of a document's XML, and shows all before them to its styles. */
export class Content {
  readonly sheets: { name: string; style: string | undefined }[] = [];
  /** How many elements were around the last row. */
  rowDepth = IN_SHEET;
  private within: "document" | "sheet" | "row" | "cell" = "document";
  /** The depth of an element that is being passed over, such as a comment or a drawing. */
  private aside = 0;
  private readonly cell = new OpenCell();
  private columnStyles: (string | undefined)[] = [];
  private next: Repeated = { sheet: -1, row: new SheetRow(1), times: 0 };
  private line = 1;
  private rowStyle: string | undefined;
  private style: string | undefined;
  private column = 0;
  private cellTimes = 1;
  private rowsSpanned = 1;
  private rowBytes = 0;
  /** What the repeats so far would take if they were written out. */
  private repeatedBytes = 0;

  /** Of a sheet that `isWanted` turns down, the cells are passed over. */
  constructor(
    private readonly file: FormatInput,
    private readonly styles: Styles,
    private readonly isWanted: (sheet: number) => boolean,
  ) {}

  gather(xml: XmlScanner): Repeated[] {
    const rows: Repeated[] = [];
    for (let token = xml.next(); token !== NONE; token = xml.next()) {
      const depth = xml.open.length;
      if (this.aside) {
        if (depth < this.aside) this.aside = 0;
      } else if (token === OPEN) {
        if (!this.open(xml, depth)) this.aside = depth;
      } else if (token === CLOSE) this.close(depth, rows);
      else if (this.within === "document") this.styles.text(xml);
      else if (this.within === "cell" && depth > this.rowDepth + 2) this.cell.shown += xml.text();
    }
    return rows;
  }

  /** False for an element that is to be passed over. */
  private open(xml: XmlScanner, depth: number): boolean {
    const { name } = xml;
    if (this.within === "cell") return this.openText(xml, depth === this.rowDepth + 3);
    if (this.within === "row") return (name === "table-cell" || name === "covered-table-cell") && this.openCell(xml);
    if (this.within === "sheet") {
      if (name === "table-column") this.addColumns(xml);
      return name === "table-row" ? this.openRow(xml, depth) : GROUP.test(name);
    }
    if (name !== "table" || depth !== IN_SHEET || !xml.open[2].endsWith("spreadsheet")) this.styles.open(xml);
    else {
      const name = xml.prefixed("name") ?? `Sheet${this.sheets.length + 1}`;
      this.sheets.push({ name, style: xml.prefixed("style-name") });
      [this.within, this.columnStyles, this.line] = ["sheet", [], 1];
    }
    return true;
  }

  private close(depth: number, rows: Repeated[]): void {
    if (this.within === "document") this.styles.close();
    else if (depth < IN_SHEET) this.within = "document";
    else if (this.within === "cell" && depth === this.rowDepth + 1) this.closeCell();
    else if (this.within === "row") this.closeRow(rows);
  }

  private addColumns(xml: XmlScanner): void {
    const { columnStyles } = this;
    const from = columnStyles.length;
    columnStyles.length = Math.min(from + countIn(xml, "number-columns-repeated"), MOST_COLUMNS);
    columnStyles.fill(xml.prefixed("default-cell-style-name"), from);
  }

  private openRow(xml: XmlScanner, depth: number): boolean {
    const sheet = this.sheets.length - 1;
    this.rowDepth = depth - 1;
    this.next = { sheet, row: new SheetRow(this.line), times: countIn(xml, "number-rows-repeated") || 1 };
    this.line += this.next.times;
    if (!this.isWanted(sheet)) return false;
    [this.within, this.column, this.rowBytes] = ["row", 0, 0];
    this.rowStyle = xml.prefixed("default-cell-style-name");
    return true;
  }

  private openCell(xml: XmlScanner): boolean {
    this.within = "cell";
    this.cell.open(xml);
    this.style = xml.prefixed("style-name");
    this.cellTimes = countIn(xml, "number-columns-repeated") || 1;
    this.rowsSpanned = countIn(xml, "number-rows-spanned");
    return true;
  }

  private openText(xml: XmlScanner, isChild: boolean): boolean {
    const { cell } = this;
    const { name } = xml;
    if (isChild) {
      if (name !== "p" && name !== "h") return false;
      cell.shown = cell.shown === undefined ? "" : `${cell.shown}\n`;
    } else if (name === "s") {
      const count = countIn(xml, "c");
      this.grow(count);
      this.repeat(count);
      cell.shown += " ".repeat(count);
    } else if (name === "tab" || name === "line-break") cell.shown += name === "tab" ? "\t" : "\n";
    return !ASIDE.test(name);
  }

  private readonly reader = () => this.styles.reader(this.style ?? this.rowStyle ?? this.columnStyles[this.column]);

  private closeCell(): void {
    const { cell, cellTimes, rowsSpanned } = this;
    const { row } = this.next;
    const end = this.column + cellTimes;
    this.within = "row";
    let value = cell.value(this.reader);
    if (value !== "") {
      const { name, limits } = this.file;
      if (end > limits.columns)
        throw new IntakeError("too_many_columns", `${name}:${row.line} ${tooManyColumns(end, limits.columns)}`);
      const length = typeof value === "string" ? value.length : 0;
      this.grow(length * cellTimes);
      this.repeat((length + CELL_BYTES) * (cellTimes - 1));
      for (;;) {
        if (value !== undefined) row.values[this.column] = value;
        else if (!row.uncomputed?.push(this.column)) row.uncomputed = [this.column];
        const merge = rowsSpanned > 1 && [this.column, row.line + rowsSpanned - 1];
        if (merge && !row.mergedDown?.push(...merge)) row.mergedDown = merge;
        if (++this.column === end) break;
        // With no style of its own, a repeated number has that of each column.
        value = cell.value(this.reader);
      }
    }
    this.column = end;
  }

  private closeRow(rows: Repeated[]): void {
    const { row, times } = this.next;
    this.within = "sheet";
    const width = Math.max(row.values.length, row.uncomputed?.length ?? 0);
    if (width === 0) return;
    this.repeat((this.rowBytes + CELL_BYTES * width) * (times - 1));
    rows.push(this.next);
  }

  private grow(bytes: number): void {
    const { name, limits } = this.file;
    this.rowBytes += bytes;
    if (this.rowBytes > limits.recordBytes) throw recordTooLarge(name, this.next.row.line, limits.recordBytes);
  }

  /** A repeat is a way of packing, and one tag can stand for billions of cells. */
  private repeat(bytes: number): void {
    const { name, limits, unpacked } = this.file;
    this.repeatedBytes += bytes;
    if (unpacked.bytes + this.repeatedBytes <= limits.unzippedBytes) return;
    const message = `${name} repeats its cells to more than ${counted(limits.unzippedBytes, "byte")}. If you trust it, raise \`limits.unzippedBytes\`.`;
    throw new IntakeError("workbook_too_large", message);
  }
}
