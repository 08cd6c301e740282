import { type FormatInput, IntakeError, type Records, type Want } from "@intake/core";
import { bytesAt } from "../binary/bytes.js";
import { readWorkbook } from "../grid/workbook.js";
import { countUnpacked } from "../zip/archive.js";
import { encrypted } from "../zip/damaged-file.js";
import { CompoundFile } from "./compound-file.js";
import { readGlobals } from "./globals.js";
import { sheetRows } from "./sheet-rows.js";

/** The workbook's records, which are held whole, as a sheet's cells may be in any order. */
async function recordBytes(file: FormatInput): Promise<Uint8Array> {
  const access = await file.randomAccess();
  countUnpacked(file, access.size, "workbook_too_large");
  if (file.first[0] !== 0xd0) return bytesAt(access, 0, access.size);
  const compound = await CompoundFile.open(access);
  const { streams } = compound;
  // A file that was saved for both Excel 97 and Excel 95 has both.
  const stream = streams.get("workbook") ?? streams.get("book");
  if (stream) return compound.read(stream);
  if (streams.has("encryptedpackage")) throw encrypted(file.name);
  throw new IntakeError("wrong_format", `${file.name} is an Office file, but no workbook. Ask for a CSV export.`);
}

export const readXls = (file: FormatInput, want: Want): AsyncIterable<Records> =>
  readWorkbook(file, want, async () => {
    const book = await readGlobals(await recordBytes(file), file, want);
    const sheets = book.sheets.map((it) => ({ ...it, rows: () => sheetRows(book, it.bytes, want.signal) }));
    return { format: "xls", sheets };
  });
