import type { Findings, ReadOptions, Records, Want } from "@intake/core";
import { printable, quote } from "@intake/core/wording";
import type { SheetRow } from "../grid/row.js";
import { type GridRequest, sheetTable } from "../grid/sheet-table.js";
import type { ZipArchive } from "../zip/archive.js";
import { damagedFile } from "../zip/damaged-file.js";
import { cellAddress } from "./address.js";
import { chooseSheets } from "./choose-sheet.js";
import { longTextJoiner } from "./long-text.js";
import { settledRows } from "./look-ahead.js";
import { ownTable } from "./own-table.js";
import { Package } from "./package.js";
import { sheetRows } from "./sheet-rows.js";
import { openWorkbook, type Sheet, type Workbook } from "./workbook.js";

export { writeXlsx } from "./write.js";

async function* wholeRows(workbook: Workbook, sheet: Sheet): AsyncGenerator<SheetRow[]> {
  const joinLongText = await longTextJoiner(workbook);
  for await (const rows of workbook.ours ? sheetRows(workbook, sheet) : settledRows(workbook, sheet)) {
    if (joinLongText) rows.forEach(joinLongText);
    yield rows;
  }
}

function readSheet(workbook: Workbook, sheet: Sheet, findings: Findings | undefined, options: ReadOptions, want: Want) {
  const source = workbook.parts.name;
  const request: GridRequest = {
    layout: { source, format: "xlsx", sheet: sheet.name, ...(findings && { findings }) },
    place: `${source}, sheet ${quote(sheet.name)},`,
    options,
    want,
    address: (column, line) => printable(cellAddress(sheet.name, column, line)),
  };
  const { header = true, headerLine = 1, headerRows = 1 } = options;
  const asWritten =
    workbook.ours && header && headerLine === 1 && headerRows === 1 && !want.ignoreLines && !want.headings;
  return (asWritten ? ownTable : sheetTable)(wholeRows(workbook, sheet), request);
}

/** Reads sheets as streams, one after another. Only the workbook's shared texts are held whole. */
export async function* readXlsx(zip: ZipArchive, want: Want): AsyncGenerator<Records> {
  const { name, options } = zip.file;
  try {
    const workbook = await openWorkbook(new Package(zip));
    let { sheets, findings, warning } = await chooseSheets(workbook, options.sheet, want);
    for (const sheet of sheets) {
      for await (const records of readSheet(workbook, sheet, findings, options, want)) {
        yield warning ? { ...records, warnings: [{ ...warning, line: 1 }, ...(records.warnings ?? [])] } : records;
        warning = undefined;
      }
    }
  } catch (cause) {
    want.signal.throwIfAborted();
    // A TypeError is a fault in a program, and getting the file again would not mend it.
    throw cause instanceof TypeError ? cause : damagedFile(name, cause);
  }
}
