import { Parser } from "htmlparser2";
import { MOST_COLUMNS } from "../grid/address.js";
import { SheetRow } from "../grid/row.js";

/** What a browser does not show as text. */
const UNSEEN = new Set(["script", "style", "title", "xml", "select", "template"]);
const BREAKS = new Set(["br", "p", "div", "li"]);

interface OpenTable {
  row?: SheetRow;
  cell?: { text: string; column: number };
  /** The next column of the row. */
  column: number;
  /** How many rows it has had, and for each column the last of them that a cell from above covers. */
  rows: number;
  covered: number[];
  /** For each cell of the row that spans rows: its column, and then how many more it spans. */
  spans: number[];
}

const span = (attribute: string | undefined): number => Math.max(1, Number.parseInt(attribute ?? "", 10) || 1);

/** Gathers the rows of a page's tables, numbered as a spreadsheet would show them, with a blank row between two tables. */
export class PageRows {
  private readonly rows: SheetRow[] = [];
  private readonly tables: OpenTable[] = [];
  private readonly parser: Parser;
  private line = 0;
  private unseen = 0;
  /** How many elements are open. */
  depth = 0;
  /** The characters that have come since a row ended. */
  sinceRow = 0;
  hasPasswordField = false;

  constructor() {
    this.parser = new Parser({
      onopentag: (name, attributes) => this.open(name, attributes),
      onclosetag: (name) => this.close(name),
      ontext: (text) => this.addText(text.replace(/[ \t\r\n\f]+/g, " ")),
    });
  }

  get isInTable(): boolean {
    return this.tables.length > 0;
  }

  /** Parses more of the page, and gives the rows that it completes. */
  write(text: string): SheetRow[] {
    this.sinceRow += text.length;
    this.parser.write(text);
    return this.rows.splice(0);
  }

  private addText(text: string): void {
    const cell = this.tables.at(-1)?.cell;
    if (cell && this.unseen === 0) cell.text += text;
  }

  private open(name: string, attributes: Record<string, string | undefined>): void {
    const table = this.tables.at(-1);
    this.depth++;
    if (UNSEEN.has(name)) this.unseen++;
    else if (BREAKS.has(name)) this.addText("\n");
    else if (name === "input") this.hasPasswordField ||= attributes.type?.toLowerCase() === "password";
    else if (name === "table") this.tables.push({ column: 0, rows: 0, covered: [], spans: [] });
    else if (table && name === "tr") this.closeRow(table);
    else if (table && (name === "td" || name === "th")) this.openCell(table, attributes);
  }

  private close(name: string): void {
    const table = this.tables.at(-1);
    this.depth--;
    if (UNSEEN.has(name)) this.unseen--;
    else if (table && (name === "td" || name === "th")) this.closeCell(table);
    else if (table && name === "tr") this.closeRow(table);
    else if (table && name === "table") {
      this.closeRow(table);
      this.tables.pop();
      this.line++;
    }
  }

  private openCell(table: OpenTable, { colspan, rowspan }: Record<string, string | undefined>): void {
    this.closeCell(table);
    table.row ??= new SheetRow(0);
    while (table.covered[table.column] >= table.rows) table.column++;
    const { column } = table;
    const [across, down] = [Math.max(1, Math.min(span(colspan), MOST_COLUMNS - column)), span(rowspan)];
    table.cell = { text: "", column };
    table.column += across;
    if (down === 1) return;
    for (let i = column; i < table.column; i++) table.covered[i] = table.rows + down - 1;
    table.spans.push(column, down - 1);
  }

  private closeCell(table: OpenTable): void {
    const { cell, row } = table;
    const text = cell?.text
      .replace(/ +/g, " ")
      .replace(/ ?\n ?/g, "\n")
      .trim();
    if (cell && row && text) row.values[cell.column] = text;
    table.cell = undefined;
  }

  private closeRow(table: OpenTable): void {
    this.closeCell(table);
    const { row } = table;
    if (!row) return;
    row.line = ++this.line;
    if (table.spans.length > 0) row.mergedDown = table.spans.splice(0).map((it, i) => (i % 2 ? row.line + it : it));
    if (row.values.length > 0) this.rows.push(row);
    Object.assign(table, { row: undefined, column: 0, rows: table.rows + 1 });
    this.sinceRow = 0;
  }
}
