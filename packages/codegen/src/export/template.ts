import { IntakeError } from "@intake/core";
import { matchHeaders, specOf, wantedHeaders } from "@intake/core/binding";
import { loadEncoding } from "@intake/core/reading";
import { quote } from "@intake/core/wording";
import { csvCell, guard } from "@intake/core/writing";
import { type Exportable, fileColumns, notExportable } from "./exported.js";

/** Options for `toTemplate`. */
export interface TemplateOptions {
  /** By default the Table's own, or else a comma. */
  delimiter?: string;
}

/** Without a byte-order mark, Excel reads UTF-8 as its local code page, and takes a file that starts with ID for SYLK. */
const NEEDS_BOM = /^ID|\P{ASCII}/u;

/**
 * An empty CSV file to hand to a supplier: one line with each column's header, in the Table's encoding. A header that a
 * spreadsheet would run as a formula gets an apostrophe, and the Table still reads it.
 */
export async function toTemplate(table: Exportable, options: TemplateOptions = {}): Promise<Uint8Array> {
  const spec = specOf(table);
  const { delimiter = spec.options.delimiter ?? "," } = options;
  if (!/^[,;|\t]$/.test(delimiter)) {
    throw new IntakeError(
      "invalid_option",
      `${quote(delimiter)} cannot be a template's delimiter. Use , ; | or a tab.`,
    );
  }
  const columns = fileColumns(spec);
  if (columns.some(({ options }) => options?.at))
    throw notExportable("The Table reads lines of fixed width, for which a CSV template is no use.");
  const { encoding = "utf-8" } = spec.options;
  await loadEncoding(encoding);
  const iconv = (await import("iconv-lite")).default;
  const headers = [...new Set(columns.map(({ names }) => guard(names[0])))];

  const asRead = headers.map((header) => iconv.decode(iconv.encode(header, encoding), encoding));
  const lost = matchHeaders(wantedHeaders({ ...spec, columns }), asRead).columns.indexOf(-1);
  if (lost >= 0) {
    const [header] = columns[lost].names;
    const fault =
      guard(header) === header ? `cannot be written in ${encoding}` : "would run as a spreadsheet's formula";
    throw notExportable(`The header ${quote(header)} ${fault}. Put another name first in that column's header list.`);
  }
  const line = `${headers.map((header) => csvCell(header, delimiter)).join(delimiter)}\r\n`;
  return iconv.encode(line, encoding, { addBOM: /^utf-?8$/i.test(encoding) ? NEEDS_BOM.test(line) : undefined });
}
