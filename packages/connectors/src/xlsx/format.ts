import type { Format, FormatInput, Records, Want } from "@intake/core";
import { startsAsXls } from "../xls/signs.js";

const isZip = (start: string): boolean => start.startsWith("PK\x03\x04");

/** Only its content tells one kind of workbook from another, and from any other zip archive. */
async function* read(file: FormatInput, want: Want): AsyncGenerator<Records> {
  yield* (await import("../registry/readers.js")).readZipped(file, want);
}

/** Excel's workbooks. The reader and the writer are loaded together, when either is first used. */
export const xlsx: Format = {
  name: "xlsx",
  extensions: ["xlsx", "xlsm"],
  binary: true,
  signature: isZip,
  read,
  write: (target, options) => ({
    name: target.name,
    open: async (context) => (await import("../registry/readers.js")).writeXlsx(target, options, context),
  }),
};

/** The workbooks of Excel 5 to 2003, and of OpenDocument, which are only read. */
export const xls: Format = { name: "xls", extensions: ["xls"], binary: true, signature: startsAsXls, read };
export const ods: Format = { name: "ods", extensions: ["ods"], binary: true, signature: isZip, read };
