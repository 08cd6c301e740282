import type { ByteSource, ReadOptions, Records, Want } from "@intake/core";
import { limitsOf } from "@intake/core/reading";
import { damagedFile, openWhole } from "../spool/open-whole.js";
import { Archive } from "./archive.js";
import { chooseSheet } from "./choose-sheet.js";
import { longTextJoiner } from "./long-text.js";
import { type SheetRow, sheetRows } from "./sheet-rows.js";
import { SheetTable } from "./sheet-table.js";
import { openWorkbook, type Workbook } from "./workbook.js";

/** A batch ends at this many rows or, in a wide sheet, cells. */
const HEAD = { rows: 2000, cells: 200_000 };
const BATCH = { rows: 500, cells: 50_000 };
/** A footer is looked for among this many last rows, which are never split from each other. */
const TAIL_ROWS = 50;

/** Regroups rows into batches whose sizes depend on the rows alone. The head reaches past `headerLine`. */
async function* batchesOf(chunks: AsyncIterable<SheetRow[]>, headerLine = 0) {
  let pending: SheetRow[] = [];
  let [size, rows, cells] = [HEAD, 0, 0];
  for await (const chunk of chunks) {
    for (const row of chunk) {
      const passed = pending[pending.push(row) - 1 - TAIL_ROWS];
      if (!passed || passed.line < headerLine) continue;
      cells += passed.cells.length;
      if (++rows < size.rows && cells < size.cells) continue;
      yield { rows: pending.slice(0, -TAIL_ROWS), last: false };
      pending = pending.slice(-TAIL_ROWS);
      [size, rows, cells] = [BATCH, 0, 0];
    }
  }
  yield { rows: pending, last: true };
}

async function* readSheet(workbook: Workbook, options: ReadOptions, want: Want): AsyncIterable<Records> {
  const { sheet, warning } = await chooseSheet(workbook, options.sheet, want);
  const joinLongText = await longTextJoiner(workbook);
  let table: SheetTable | undefined;
  for await (const { rows, last } of batchesOf(sheetRows(workbook, sheet), options.headerLine)) {
    if (joinLongText) rows.forEach(joinLongText);
    const warnings = !table && warning ? [{ ...warning, line: 1 }] : undefined;
    table ??= new SheetTable(workbook.archive.name, sheet.name, rows, options, want);
    yield { ...table.batch(rows, last ? TAIL_ROWS : 0), warnings };
  }
}

/** Reads one sheet as a stream. Only the workbook's shared texts are held whole. */
export async function* readXlsx(bytes: ByteSource, options: ReadOptions, want: Want): AsyncIterable<Records> {
  const file = await openWhole(bytes, { signature: "PK\x03\x04", kind: "an .xlsx workbook" }, want.signal);
  try {
    const archive = await Archive.open(bytes.name, file, limitsOf(options), want.signal);
    yield* readSheet(await openWorkbook(archive), options, want);
  } catch (cause) {
    throw damagedFile(bytes.name, cause);
  } finally {
    await file.handle.close();
  }
}
