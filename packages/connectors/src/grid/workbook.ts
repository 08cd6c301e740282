import type { FormatInput, Records, Want } from "@intake/core";
import { printable, quote } from "@intake/core/wording";
import { damagedFile } from "../zip/damaged-file.js";
import { cellAddress } from "./address.js";
import { chooseSheets } from "./choose-sheet.js";
import { longTextJoiner } from "./long-text.js";
import type { SheetRow } from "./row.js";
import type { Sheet } from "./sheet.js";
import { type GridRequest, sheetTable } from "./sheet-table.js";

/** All that the reader of a workbook's format has to give. */
export interface Workbook {
  format: string;
  sheets: Sheet[];
  /** Reads a sheet's table, where that need not be looked for. */
  table?: typeof sheetTable;
  close?(): unknown;
}

async function* wholeRows({ sheets }: Workbook, sheet: Sheet): AsyncGenerator<SheetRow[]> {
  const joinLongText = await longTextJoiner(sheets);
  for await (const rows of sheet.rows()) {
    if (joinLongText) rows.forEach(joinLongText);
    yield rows;
  }
}

/** Reads the chosen sheets, one after another. A plain Error from the format's reader means that the file is damaged. */
export async function* readWorkbook(
  { name: source, options }: FormatInput,
  want: Want,
  open: () => Promise<Workbook>,
): AsyncGenerator<Records> {
  let workbook: Workbook | undefined;
  try {
    workbook = await open();
    const { format, table = sheetTable } = workbook;
    let { sheets, findings, warning } = await chooseSheets(source, workbook.sheets, options.sheet, want);
    for (const sheet of sheets) {
      const request: GridRequest = {
        layout: { source, format, sheet: sheet.name, ...(findings && { findings }) },
        place: `${source}, sheet ${quote(sheet.name)},`,
        options,
        want,
        address: (column, line) => printable(cellAddress(sheet.name, column, line)),
      };
      for await (const records of table(wholeRows(workbook, sheet), request)) {
        yield warning ? { ...records, warnings: [{ ...warning, line: 1 }, ...(records.warnings ?? [])] } : records;
        warning = undefined;
      }
    }
  } catch (cause) {
    want.signal.throwIfAborted();
    // A TypeError is a fault in a program, and getting the file again would not mend it.
    throw cause instanceof TypeError ? cause : damagedFile(source, cause);
  } finally {
    await workbook?.close?.();
  }
}
