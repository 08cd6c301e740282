import { kindOfCell } from "../cell/kind.js";
import { isFilled, isTyped } from "../detect/cells.js";
import type { Problem } from "../rejection/rejection.js";
import { counted } from "../rejection/wording.js";
import type { CsvLayout } from "./layout.js";

export const BROKEN_QUOTE: Problem = {
  code: "broken_quote",
  message: "A quote opens a cell and never closes properly. Close it, and double any quote inside the cell.",
};

/** Whether one physical line's cells would pass for a record of this file. */
export function looksLikeRecord(cells: readonly string[], { body }: CsvLayout): boolean {
  const width = body.columns.length;
  if (cells.length < width || cells.length > width + body.spare) return false;
  const typed = body.columns.flatMap(({ kind }, column) => (isTyped(kind) && isFilled(cells[column]) ? [column] : []));
  return typed.filter((column) => kindOfCell(cells[column]) === body.columns[column].kind).length * 2 >= typed.length;
}

/** Two stray quotes can pair up into valid CSV that hides several records in one cell. */
export function mergedRecords(cells: readonly string[], layout: CsvLayout): Problem | undefined {
  const column = cells.findIndex((cell) => /[\r\n]/.test(cell));
  if (column < 0 || !cells[column].includes(layout.dialect.delimiter) || layout.headers.length < 2) return undefined;
  const pieces = cells[column].split(/\r\n|\r|\n/);
  const lines = pieces.map((piece) => piece.split(layout.dialect.delimiter));
  lines[0] = [...cells.slice(0, column), ...lines[0]];
  lines[lines.length - 1] = [...lines[lines.length - 1], ...cells.slice(column + 1)];
  const present = lines.filter((line) => line.some(isFilled));
  if (present.length < 2 || !present.every((line) => looksLikeRecord(line, layout))) return undefined;
  return {
    code: "merged_records",
    column: layout.headers[column],
    message:
      `Two stray quotes seem to join ${present.length} records into one. ` +
      "Remove them or, if the cell really spans lines, set multiline: true for this column in the Table.",
  };
}

/** What is wrong with a record's number of cells, if anything that a Table could not excuse. */
export function wrongWidth(
  cells: readonly string[],
  { headers, body }: CsvLayout,
  unended: boolean,
): Problem | undefined {
  const counts = `${counted(cells.length, "cell")}, and the header has ${headers.length}`;
  if (cells.length < headers.length) {
    if (!unended) return undefined;
    return {
      code: "cut_short",
      message: `The file ends in the middle of this record: it has ${counts}. Fetch the file again.`,
    };
  }
  if (cells.length <= headers.length + body.spare && !cells.slice(headers.length).some(isFilled)) return undefined;
  return {
    code: "too_many_cells",
    message: `This record has ${counts}. Put quotes around any cell that holds the delimiter.`,
  };
}

export function shortRecord(width: number, { headers }: CsvLayout): Problem {
  const message = `This record has ${counted(width, "cell")}, and the header has ${headers.length}. The rest were read as empty.`;
  return { code: "short_record", message };
}
