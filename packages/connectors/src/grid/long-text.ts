import type { SheetRow } from "./row.js";
import type { Sheet } from "./sheet.js";

/**
 * A quarantine must keep a record that is too long for a cell. The cell then holds the start and a mark, and a row of this
 * hidden sheet the rest.
 */
export const LONG_TEXT_SHEET = "_intake_long_text";

/** Whole characters, so few that they fit a cell with the mark even if each takes two units. */
const PIECE = /.{1,16000}/gsu;
const MARK = / \[continued in _intake_long_text, row (\d+)\]$/;

/** The cell for a long text, and the cells of the row, from 1, that continues it. */
export function splitLongText(text: string, row: number): [cell: string, ...rest: string[]] {
  const [start, ...rest] = text.match(PIECE) ?? [];
  return [`${start} [continued in ${LONG_TEXT_SHEET}, row ${row}]`, ...rest];
}

/** What makes the long texts of a row whole again, in a workbook that has any. */
export async function longTextJoiner(sheets: readonly Sheet[]): Promise<((row: SheetRow) => void) | undefined> {
  const sheet = sheets.find(({ name }) => name === LONG_TEXT_SHEET);
  if (!sheet) return undefined;
  const rests = new Map<number, string>();
  for await (const rows of sheet.rows()) for (const { line, values } of rows) rests.set(line, values.join(""));
  // Each is used once, as it was written, so that marks cannot multiply a text.
  const take = (_: string, row: string): string => {
    const rest = rests.get(Number(row));
    if (rest === undefined) throw new Error(`row ${row} of the sheet ${LONG_TEXT_SHEET} is missing`);
    rests.delete(Number(row));
    return rest;
  };
  return (row) => {
    row.values = row.values.map((cell) => (typeof cell === "string" ? cell.replace(MARK, take) : cell));
  };
}
