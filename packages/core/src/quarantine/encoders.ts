import { csvCell } from "../csv/encoder.js";
import { guard } from "../csv/formula.js";
import { toJson } from "../rejection/wording.js";
import type { Encoder } from "../sink/encoded-sink.js";
import type { WriteOptions } from "../sink/write-options.js";
import type { QuarantineEntry } from "./entry.js";
import { SHEET_COLUMNS, sheetHeaders, sheetRow } from "./sheet.js";

/** Unlike the encoder for rows it refuses no value, since a record may be here for holding an infinite one. */
export function quarantineJsonlEncoder(): Encoder {
  return { row: (entry, out) => out.text(`${toJson(entry)}\n`) };
}

/** A quarantine for a spreadsheet. It is always guarded, and starts with a BOM so that Excel reads it as UTF-8. */
export function quarantineCsvEncoder({ delimiter = "," }: WriteOptions): Encoder {
  const line = (cells: readonly string[]): string =>
    `${cells.map((cell) => (cell === "" ? "" : csvCell(guard(cell), delimiter))).join(delimiter)}\n`;
  return {
    row(row, out) {
      const entry = row as QuarantineEntry;
      const headers = (this.state as string[] | undefined) ?? sheetHeaders(entry);
      if (!this.state) out.text(`\ufeff${line([...headers, ...SHEET_COLUMNS])}`);
      this.state = headers;
      out.text(line(sheetRow(entry, headers)));
    },
  };
}
