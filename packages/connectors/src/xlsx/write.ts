import {
  IntakeError,
  type QuarantineEntry,
  type SinkContext,
  type Target,
  type WriteOptions,
  type Writer,
} from "@intake/core";
import { counted, quote } from "@intake/core/wording";
import { fieldsFor } from "@intake/core/writing";
import { MOST_COLUMNS, MOST_ROWS } from "../grid/address.js";
import { LONG_TEXT_SHEET } from "../grid/long-text.js";
import { takeEach } from "../rows/values.js";
import { ZipWriter } from "../zip/writer.js";
import { rowXml, textCell } from "./cells.js";
import { type Form, formEnd, formParts } from "./form.js";
import { SHEET_END, sheetPart, sheetStart, workbookParts } from "./parts.js";
import { quarantineContent, rowsContent, type SheetContent } from "./sheet-content.js";

/** How to write a workbook. */
export interface XlsxOptions extends Pick<WriteOptions, "schema"> {
  /** The sheet's name. */
  sheet?: string;
  /** @internal For the importer's template, which has no rows. */
  form?: Form;
}

/** Long texts wait in memory until the first sheet is done. */
const MOST_LONG_TEXT = 128 * 1024 * 1024;

function checkSheetName(name: string): void {
  if (/^(?!')[^\\/?*:[\]\p{Cc}]{1,31}(?<!')$/u.test(name)) return;
  const message = `${quote(name)} cannot name a sheet. Excel allows up to 31 characters, and none of \\ / ? * : [ ].`;
  throw new IntakeError("invalid_option", message);
}

function otherParts(sheet: string, { longTexts }: SheetContent): Record<string, string> {
  if (longTexts.length === 0) return workbookParts([sheet]);
  const rows = longTexts.map((texts, i) =>
    rowXml(
      i + 1,
      texts.map((text) => textCell(text)),
    ),
  );
  return { ...workbookParts([sheet, LONG_TEXT_SHEET]), [sheetPart(1)]: sheetStart([]) + rows.join("") + SHEET_END };
}

/** Streams rows, or quarantine entries, into a workbook of one sheet. */
export async function writeXlsx(target: Target, options: XlsxOptions, context: SinkContext): Promise<Writer<object>> {
  const { sheet = context.quarantine ? "Rejected" : "Sheet1", form } = options;
  checkSheetName(sheet);
  if (form) checkSheetName(form.guide.name);
  const writer = await target.open(context);
  const tooLarge = (what: string): IntakeError =>
    new IntakeError("sheet_full", `${target.name} cannot hold ${what}. Write .csv or .jsonl instead.`);

  let open: { zip: ZipWriter; content: SheetContent } | undefined;
  let [line, longText] = [1, 0];
  /** The columns may depend on the first row, and an empty quarantine has no bytes at all. */
  const start = async (first?: object): Promise<NonNullable<typeof open>> => {
    const content = context.quarantine
      ? quarantineContent(first as QuarantineEntry)
      : rowsContent(fieldsFor(context, options), first);
    if (content.columns.length > MOST_COLUMNS) throw tooLarge(`more than ${counted(MOST_COLUMNS, "column")}`);
    open = { zip: new ZipWriter(writer, context), content };
    await open.zip.startEntry(sheetPart(0));
    const headers = content.columns.map(({ header }) => textCell(header, "header"));
    await open.zip.write(sheetStart(content.columns) + rowXml(1, headers));
    return open;
  };

  return {
    async write(rows) {
      const { zip, content } = open ?? (await start(rows[0]));
      const known = content.longTexts.length;
      let xml = "";
      const refusals = takeEach(rows, (row) => {
        xml += rowXml(line + 1, content.cells(row));
        line++;
      });
      if (line > MOST_ROWS) throw tooLarge(`more than ${counted(MOST_ROWS - 1, "row")}, which is Excel's limit`);
      for (const text of content.longTexts.slice(known).flat()) longText += text.length;
      if (longText > MOST_LONG_TEXT) throw tooLarge("so many records that are too long for a cell");
      await zip.write(xml);
      return refusals;
    },
    async prepare() {
      if (open || !context.quarantine) {
        const { zip, content } = open ?? (await start());
        await zip.write(form ? formEnd(form) : SHEET_END);
        await zip.endEntry();
        for (const [part, xml] of Object.entries(form ? formParts(sheet, form) : otherParts(sheet, content))) {
          await zip.startEntry(part);
          await zip.write(xml);
          await zip.endEntry();
        }
        await zip.end();
      }
      await writer.prepare?.();
    },
    commit: () => writer.commit(),
    async abort() {
      await open?.zip.abort();
      await writer.abort();
    },
  };
}
