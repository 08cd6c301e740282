import { nextTurn, recordTooLarge } from "@intake/core/formats";
import { MOST_COLUMNS } from "../grid/address.js";
import { Merges } from "../grid/merged.js";
import { type Cell, errorCell, SheetRow } from "../grid/row.js";
import { Biff, BOF, EOF } from "./biff.js";
import { givesText, IS_BOOLEAN, IS_EMPTY, IS_ERROR, IS_TEXT, isPlaceholder, isZero, NO_NUMBER } from "./formula.js";
import { tooOld, type XlsBook } from "./globals.js";

const [FORMULA, MUL_RK, RICH_LABEL, MERGED_CELLS, LABEL_SST] = [0x06, 0xbd, 0xd6, 0xe5, 0xfd];
const [NUMBER, LABEL, BOOL_ERR, STRING, RK, SHARED_FORMULA] = [0x203, 0x204, 0x205, 0x207, 0x27e, 0x4bc];
/** Some programs give a formula the number that it had in Excel 3 or 4. */
const FORMULAS = new Set([FORMULA, 0x206, 0x406]);
const CELLS = new Set([...FORMULAS, MUL_RK, RICH_LABEL, LABEL_SST, NUMBER, LABEL, BOOL_ERR, RK]);
/** The cells of Excel 2, which have another layout. */
const isOldCell = (type: number): boolean => type >= 2 && type <= 5;
/** The only token of a formula that is shared, before the cell that it is stated at. */
const SHARED_TOKEN = 1;

const ERRORS: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
  42: "#N/A",
  43: "#GETTING_DATA",
};

const BATCH_CELLS = 20_000;
const BITS = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** A number in 30 bits: whole, or the top of a double, and perhaps in hundredths. */
function rkNumber(rk: number): number {
  BITS.setUint32(0, rk & ~3);
  const number = rk & 2 ? rk >> 2 : BITS.getFloat64(0);
  return rk & 1 ? number / 100 : number;
}

const flagCell = (value: number, isError: boolean): Cell =>
  isError ? errorCell(ERRORS[value] ?? `error ${value}`) : value !== 0;

/** Finds a sheet's rows in one quick pass, since a program may write cells in any order, and the merges come last. */
function survey({ file, computed }: XlsBook, bytes: Uint8Array) {
  const biff = new Biff(bytes);
  if (biff.next() !== BOF) throw new Error("a sheet is not where its list says");
  /** By row from 0: where each run of its cells starts, and where its last cell does. */
  const runs = new Map<number, number[]>();
  const merges = new Merges(file.name);
  /** The shared formulas that give text, each by the row and column of the cell that it follows. */
  const sharedTexts = new Set<number>();
  let [row, cell, hasResults] = [-1, 0, computed];
  // A chart within the sheet has records of its own, and copies of cells among them.
  for (let depth = 1; depth > 0; ) {
    const type = biff.next();
    if (type === BOF || type === EOF) {
      depth += type === BOF ? 1 : -1;
      row = -1;
    } else if (depth > 1) continue;
    else if (isOldCell(type)) throw tooOld(file.name);
    else if (type === SHARED_FORMULA) {
      biff.skip(8);
      if (givesText(biff.bytesOf(biff.short()))) sharedTexts.add(cell);
    } else if (type === MERGED_CELLS) {
      for (let count = biff.short(); count > 0 && biff.goesOn(); count--) {
        const [top, bottom, left, right] = [biff.short() + 1, biff.short() + 1, biff.short(), biff.short()];
        merges.add({ top, bottom, left, right });
      }
    } else if (CELLS.has(type)) {
      const last = row;
      cell = biff.long();
      row = cell & 0xffff;
      biff.skip(2);
      hasResults ||= FORMULAS.has(type) && !isPlaceholder(biff);
      const known = runs.get(row);
      if (!known) runs.set(row, [biff.start, biff.start]);
      else if (row === last) known[known.length - 1] = biff.start;
      else known.push(biff.start, biff.start);
    }
  }
  return { bytes, runs, merges, hasResults, sharedTexts };
}

/** Puts the cells of records into a row. */
class RowFiller {
  private readonly biff: Biff;
  private row = new SheetRow(0);
  /** A row of a few bytes can name one long text many times. */
  private textLength = 0;

  constructor(
    private readonly book: XlsBook,
    private readonly sheet: ReturnType<typeof survey>,
  ) {
    this.biff = new Biff(sheet.bytes);
  }

  fill(row: SheetRow, runs: readonly number[]): SheetRow {
    const { biff } = this;
    const { name, limits } = this.book.file;
    [this.row, this.textLength] = [row, 0];
    for (let i = 0; i < runs.length; i += 2) {
      for (biff.next(runs[i]); ; biff.next()) {
        const { type, start } = biff;
        if (CELLS.has(type)) this.take(type);
        if (start >= runs[i + 1]) break;
      }
    }
    if (this.textLength > limits.recordBytes) throw recordTooLarge(name, row.line, limits.recordBytes);
    return row;
  }

  private take(type: number): void {
    const { biff, book } = this;
    biff.skip(2);
    let column = biff.short();
    if (type === MUL_RK || type === RK) {
      do this.put(column++, this.number(biff.short(), rkNumber(biff.long())));
      while (type === MUL_RK && biff.left >= 6);
      return;
    }
    const style = biff.short();
    if (type === NUMBER) this.put(column, this.number(style, biff.double()));
    else if (type === BOOL_ERR) this.put(column, flagCell(biff.byte(), biff.byte() !== 0));
    else if (type === LABEL || type === RICH_LABEL) this.put(column, book.text(biff, biff.short()));
    else if (type !== LABEL_SST) this.put(column, this.sheet.hasResults ? this.result(style) : undefined);
    else {
      const text = book.strings[biff.long()];
      if (text === undefined) throw new Error(`row ${this.row.line} refers to a text that is missing`);
      this.put(column, text);
    }
  }

  private number(style: number, value: number): Cell {
    return Number.isFinite(value) ? (this.book.numberReaders[style]?.(value) ?? value) : ERRORS[36];
  }

  /** A formula's saved result. Text is in a record of its own, after any that hold the formula of a whole block. */
  private result(style: number): Cell | undefined {
    const { biff, book } = this;
    if (isZero(biff)) return this.isLostText() ? undefined : this.number(style, 0);
    if (biff.peekShort(6) !== NO_NUMBER) return this.number(style, biff.double());
    const [kind, value] = [biff.short() & 0xff, biff.byte()];
    if (kind === IS_BOOLEAN || kind === IS_ERROR) return flagCell(value, kind === IS_ERROR);
    if (kind !== IS_TEXT) return kind === IS_EMPTY ? "" : undefined;
    const ahead = new Biff(this.sheet.bytes, biff.start);
    ahead.next();
    for (let type = ahead.next(); type !== EOF && !CELLS.has(type); type = ahead.next())
      if (type === STRING) return book.text(ahead, ahead.short());
    return undefined;
  }

  private isLostText(): boolean {
    const { biff } = this;
    biff.skip(14);
    const length = biff.short();
    if (length !== 5 || (biff.peekShort(0) & 0xff) !== SHARED_TOKEN) return givesText(biff.bytesOf(length));
    biff.skip(1);
    return this.sheet.sharedTexts.has(biff.long());
  }

  /** Undefined stands for a formula with no result. */
  private put(column: number, cell: Cell | undefined): void {
    const { row } = this;
    if (column >= MOST_COLUMNS) throw new Error(`row ${row.line} has an impossible cell`);
    if (cell === undefined) {
      row.uncomputed ??= [];
      row.uncomputed.push(column);
    } else if (cell !== "") {
      // A program that writes more than 65,536 rows starts again at the first, and would hide as many.
      if (column < row.values.length && (row.values[column] ?? cell) !== cell)
        throw new Error(`row ${row.line} has one cell twice`);
      row.values[column] = cell;
      if (typeof cell === "string") this.textLength += cell.length;
    }
  }
}

/** A sheet's rows in order, a few at a time. */
export async function* sheetRows(book: XlsBook, bytes: Uint8Array | undefined, signal: AbortSignal) {
  if (!bytes) return;
  const sheet = survey(book, bytes);
  const [{ runs, merges }, filler] = [sheet, new RowFiller(book, sheet)];
  let [rows, cells] = [Array.of<SheetRow>(), 0];
  for (const [index, own] of [...runs].sort(([a], [b]) => a - b)) {
    const row = filler.fill(new SheetRow(index + 1), own);
    if (row.values.length === 0 && !row.uncomputed) continue;
    row.mergedDown = merges.from(row.line);
    rows.push(row);
    cells += row.values.length + 1;
    if (cells < BATCH_CELLS) continue;
    yield rows;
    [rows, cells] = [[], 0];
    // Nothing here waits for a disk, so a page could not paint, nor a run be stopped.
    await nextTurn();
    signal.throwIfAborted();
  }
  yield rows;
}
