import { type FormatInput, IntakeError, type Want } from "@intake/core";
import { type NumberReader, styleReaders } from "../grid/number-format.js";
import type { Epoch } from "../grid/serial.js";
import { encrypted } from "../zip/damaged-file.js";
import { Biff, BOF, EOF } from "./biff.js";
import { codePageDecoder } from "./code-page.js";

const [DATE_1904, FILE_PASS, CODE_PAGE, BOUND_SHEET, XF, SST] = [0x22, 0x2f, 0x42, 0x85, 0xe0, 0xfc];
const [RECALC_ID, FORMAT] = [0x1c1, 0x41e];
const BIFF8 = 0x600;
const WORKSHEET = 0x10;

/** What a sheet's cells refer to. */
export interface XlsBook {
  file: FormatInput;
  /** A sheet that is a chart or a macro has no `start` and no `bytes`. */
  sheets: { name: string; hidden: boolean; start: number | undefined; bytes?: Uint8Array }[];
  strings: string[];
  /** By style index. */
  numberReaders: (NumberReader | undefined)[];
  /** It has the mark of a program that computes formulas, which a library that only writes them leaves out. */
  computed: boolean;
  /** Reads a text of so many characters at the cursor. */
  text(biff: Biff, length: number, lenient?: boolean): string;
}

export const tooOld = (name: string): IntakeError =>
  new IntakeError("wrong_format", `${name} is in the format of Excel 4 or older. Save it as .xlsx or CSV.`);

/** The count that the table states is often wrong, so it is read to its end. */
function readStrings(biff: Biff): string[] {
  const strings: string[] = [];
  biff.skip(8);
  while (biff.goesOn()) strings.push(biff.unicode(biff.short()));
  return strings;
}

/** The code page may be named after the first text that is in it. */
function codePageOf(bytes: Uint8Array, name: string): number | undefined {
  const biff = new Biff(bytes);
  for (let type = biff.next(); type !== EOF; type = biff.next()) {
    if (type === FILE_PASS) throw encrypted(name);
    if (type === CODE_PAGE) return biff.short();
  }
  return undefined;
}

/** Reads all of a workbook but its sheets' cells. */
export async function readGlobals(bytes: Uint8Array, file: FormatInput, want: Want): Promise<XlsBook> {
  const biff = new Biff(bytes);
  if (biff.next() !== BOF) throw (biff.type & 0xff) === 9 ? tooOld(file.name) : new Error("it has no first record");
  const [isUnicode, isLoneSheet] = [biff.short() === BIFF8, biff.short() === WORKSHEET];
  const decode = isUnicode
    ? undefined
    : await codePageDecoder(file, file.options.encoding ?? want.encoding, codePageOf(bytes, file.name));
  const text: XlsBook["text"] = (at, length, lenient) =>
    decode ? decode(at.bytesOf(length), lenient) : at.unicode(length);

  const book: XlsBook = { file, sheets: [], strings: [], numberReaders: [], computed: false, text };
  if (isLoneSheet) book.sheets.push({ name: "Sheet1", hidden: false, start: 0 });
  const [codes, formatIds] = [new Map<number, string>(), Array.of<number>()];
  let epoch: Epoch = 1900;
  for (let type = biff.next(); type !== EOF; type = biff.next()) {
    if (type === FILE_PASS) throw encrypted(file.name);
    if (type === DATE_1904) epoch = biff.short() ? 1904 : 1900;
    else if (type === RECALC_ID) book.computed = true;
    else if (type === SST) book.strings = readStrings(biff);
    else if (type === XF) formatIds.push(biff.long() >>> 16);
    else if (type === FORMAT) codes.set(biff.short(), text(biff, isUnicode ? biff.short() : biff.byte(), true));
    else if (type === BOUND_SHEET) {
      const [start, state, kind] = [biff.long(), biff.byte(), biff.byte()];
      book.sheets.push({ name: text(biff, biff.byte()), hidden: (state & 3) > 0, start: kind ? undefined : start });
    }
  }
  if (book.sheets.length === 0) throw new Error("it lists no sheet");
  // Each sheet ends before the next, so that many cannot all be one long one.
  const placed = book.sheets
    .filter(({ start }) => start !== undefined)
    .sort((a, b) => Number(a.start) - Number(b.start));
  for (const [i, sheet] of placed.entries()) sheet.bytes = bytes.subarray(sheet.start, placed[i + 1]?.start);
  return { ...book, numberReaders: styleReaders(formatIds, codes, epoch) };
}
