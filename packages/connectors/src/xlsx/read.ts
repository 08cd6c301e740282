import type { Records, Want } from "@intake/core";
import type { Sheet } from "../grid/sheet.js";
import { readWorkbook } from "../grid/workbook.js";
import type { ZipArchive } from "../zip/archive.js";
import { Package } from "../zip/package.js";
import { settledRows } from "./look-ahead.js";
import { ownTable } from "./own-table.js";
import { sheetRows } from "./sheet-rows.js";
import { openWorkbook } from "./workbook.js";

/** Reads sheets as streams. Only the workbook's shared texts are held whole. */
export const readXlsx = (zip: ZipArchive, want: Want): AsyncIterable<Records> =>
  readWorkbook(zip.file, want, async () => {
    const workbook = await openWorkbook(new Package(zip));
    const sheets = workbook.sheets.map((sheet): Sheet => {
      const firstRows = () => sheetRows(workbook, sheet);
      return { ...sheet, firstRows, rows: workbook.ours ? firstRows : () => settledRows(workbook, sheet) };
    });
    const { header = true, headerLine = 1, headerRows = 1 } = zip.file.options;
    const asWritten =
      workbook.ours && header && headerLine === 1 && headerRows === 1 && !want.ignoreLines && !want.headings;
    return { format: "xlsx", sheets, table: asWritten ? ownTable : undefined };
  });
