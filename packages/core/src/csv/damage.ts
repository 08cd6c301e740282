import { kindOfCell } from "../cell/kind.js";
import { commonPlaces } from "../detect/body.js";
import { type Cells, isFilled, isNumber, isTyped, isValue } from "../fate/cells.js";
import { AS_RECORD } from "../fate/held-back.js";
import type { LineRules, TableLayout } from "../fate/lines.js";
import type { Problem } from "../rejection/rejection.js";
import { counted } from "../rejection/wording.js";
import { MOST_SCANNED_CELLS } from "../source/limits.js";
import type { CsvLayout } from "./layout.js";

export const BROKEN_QUOTE: Problem = {
  code: "broken_quote",
  message: "A quote opens a cell and never closes properly. Close it, and double any quote inside the cell.",
};

/** Whether one physical line's cells would pass for a record of this file. */
export function looksLikeRecord(cells: readonly string[], { body }: TableLayout): boolean {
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

/**
 * What is wrong with a record's number of cells, if anything that a Table could not excuse. `width` is that of the header
 * which it stands under.
 */
export function wrongWidth(
  cells: Cells,
  layout: CsvLayout,
  unended: boolean,
  width = layout.headers.length,
): Problem | undefined {
  const { headers, body, dialect } = layout;
  const most = Math.min(width, headers.length);
  const counts = `${cells.length < MOST_SCANNED_CELLS ? "" : "at least "}${counted(cells.length, "cell")}, and the header has ${most}`;
  if (cells.length === 1 && most > 1 && cells[0].split(dialect.delimiter).length >= most) {
    return {
      code: "quoted_line",
      message: "This whole line is in quotes, so it is one cell. Remove the outer quotes.",
    };
  }
  if (cells.length < most) {
    if (!unended) return undefined;
    return {
      code: "cut_short",
      message: `The file ends in the middle of this record: it has ${counts}. Fetch the file again.`,
    };
  }
  if (cells.length <= Math.max(width, most + body.spare) && !cells.slice(most).some(isFilled)) return undefined;
  const fix =
    body.oneShort && cells.length === most + 1
      ? "The header is one cell short of every record. Add the name that it lacks: first, if the records start with row names."
      : "Put quotes around any cell that holds the delimiter.";
  return { code: "too_many_cells", message: `This record has ${counts}. ${fix}` };
}

/** So many numbers with the same decimal places show that the next would have them too. */
const ALIKE_NUMBERS = 10;

/** Whether a last line with no line end stops inside its last number. The lines above are the `whole` table, or the nearest. */
export function cutInNumber(
  cells: Cells,
  linesAbove: () => Cells[],
  whole: boolean,
  { body }: TableLayout,
): Problem | undefined {
  const column = cells.length - 1;
  const cell = cells[column];
  if (column !== body.columns.length - 1 || !/[\d.,]$/.test(cell) || !isNumber(cell.replace(/[.,]$/, "")))
    return undefined;
  const above = linesAbove().filter((it) => isNumber(it[column] ?? "") || !isFilled(it[column]) || it.some(isValue));
  const places = commonPlaces(above, column) ?? 0;
  const proven = whole ? above.filter((it) => isFilled(it[column])).length >= ALIKE_NUMBERS : places === body.places;
  const mark = above.find((it) => isFilled(it[column]))?.[column].at(-places - 1) ?? "";
  const given = cell.includes(mark) ? cell.length - cell.lastIndexOf(mark) - 1 : 0;
  if (!proven || given >= places) return undefined;
  const message =
    `The file ends in the middle of this number: every other one in its column has ${counted(places, "decimal place")}. ` +
    "Fetch the file again or, if the number is whole, end its line.";
  return { code: "cut_short", message };
}

/**
 * What becomes of a record with fewer cells than the header's `width`. Among whole ones it has lost a cell, and where its
 * last is in a column of text, nothing shows which. One that the Table rejects keeps the Table's reasons.
 */
export function shortRecord(
  cells: Cells,
  width: number,
  rules: LineRules,
): { damage?: Problem; warning?: Problem } | undefined {
  if (cells.length >= width) return undefined;
  const counts = `This record has ${counted(cells.length, "cell")}, and the header has ${width}.`;
  if (!rules.layout.body.whole || !rules.isText(cells.length - 1) || rules.accepts(cells) === false)
    return { warning: { code: "short_record", message: `${counts} The rest were read as empty.` } };
  const message = `${counts} The others are whole, so any of its cells may be the one that is lost. Add it or, if the last ones are only empty, ${AS_RECORD}.`;
  return { damage: { code: "short_record", message } };
}
