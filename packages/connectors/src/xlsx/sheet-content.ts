import type { Field, QuarantineEntry } from "@intake/core";
import { matchHeaders } from "@intake/core/binding";
import { storageOf } from "@intake/core/cells";
import { isShownWhole, SHEET_COLUMNS, sheetHeaders, sheetRow } from "@intake/core/writing";
import { LONGEST_TEXT } from "../grid/address.js";
import { splitLongText } from "../grid/long-text.js";
import { valuesOf } from "../rows/values.js";
import { type CellXml, cellWriter, textCell } from "./cells.js";
import type { ColumnLook } from "./parts.js";

/** The columns of a sheet, and how a row fills them. */
export interface SheetContent {
  columns: (ColumnLook & { header: string })[];
  /** It throws if the sheet cannot hold the row. */
  cells(row: object): CellXml[];
  /** The rows of the hidden sheet that continues long texts. */
  longTexts: string[][];
}

/** A date in a column that is too narrow shows as ####. */
const widthFor = (header: string, least = 12): number => Math.min(50, Math.max(least, header.length + 3));

/** Typed cells, under the fields' keys or, where the fields are not known, those of the first row. */
export function rowsContent(fields: readonly Field[] | undefined, first: object = {}): SheetContent {
  const keys = fields?.map(({ key }) => key) ?? Object.keys(first);
  const types = fields?.map((field) => storageOf(field)) ?? [];
  const writers = keys.map((key, i) => cellWriter(key, fields?.[i]));
  return {
    columns: keys.map((header, i) => ({
      header,
      width: widthFor(header, ["date", "time", "boolean", "number"].includes(types[i]) ? 12 : 20),
    })),
    cells(row) {
      const values = valuesOf(row, keys);
      return writers.map((write, i) => write(values[i]));
    },
    longTexts: [],
  };
}

/** The columns that an entry's errors name. One may name a path into a cell, several columns, or a field by its key. */
function blamedColumns(entry: QuarantineEntry, headers: readonly string[]): number[] {
  if (isShownWhole(entry, headers)) return [0];
  return entry._errors.flatMap(({ column }) => {
    if (column === undefined) return [];
    if (headers.includes(column)) return [headers.indexOf(column)];
    const wanted = column.split(" + ").map((name) => ({ names: [name, name.split(/[.[]/)[0]] }));
    return matchHeaders(wanted, headers).columns;
  });
}

/** Text cells for a person to fix, with the bad ones marked. What only replay needs is hidden. */
export function quarantineContent(first: QuarantineEntry): SheetContent {
  const headers = sheetHeaders(first);
  const longTexts: string[][] = [];
  const fitted = (text: string): string => {
    if (text.length <= LONGEST_TEXT) return text;
    const [cell, ...rest] = splitLongText(text, longTexts.length + 1);
    longTexts.push(rest);
    return cell;
  };
  return {
    columns: [...headers, ...SHEET_COLUMNS].map((header, i) => ({
      header,
      style: "text",
      width: header === "_errors" ? 90 : widthFor(header, header === "_line" ? 8 : 16),
      hidden: i >= headers.length && header !== "_line" && header !== "_errors",
    })),
    cells(row) {
      const entry = row as QuarantineEntry;
      const blamed = blamedColumns(entry, headers);
      return sheetRow(entry, headers).map((text, i) => textCell(fitted(text), blamed.includes(i) ? "marked" : "text"));
    },
    longTexts,
  };
}
