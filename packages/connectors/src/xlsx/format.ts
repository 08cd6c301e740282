import type { Format } from "@intake/core";
import { readers, readPacked } from "../registry/on-demand.js";
import { startsAsXls } from "../xls/signs.js";

const isZip = (start: string): boolean => start.startsWith("PK\x03\x04");

/** Excel's workbooks. The reader and the writer are loaded together, when either is first used. */
export const xlsx: Format = {
  name: "xlsx",
  extensions: ["xlsx", "xlsm"],
  binary: true,
  signature: isZip,
  read: readPacked,
  write: (target, options) => ({
    name: target.name,
    open: async (context) => (await readers()).writeXlsx(target, options, context),
  }),
};

/** The workbooks of Excel 5 to 2003, and of OpenDocument, which are only read. */
export const xls: Format = { name: "xls", extensions: ["xls"], binary: true, signature: startsAsXls, read: readPacked };
export const ods: Format = { name: "ods", extensions: ["ods"], binary: true, signature: isZip, read: readPacked };
