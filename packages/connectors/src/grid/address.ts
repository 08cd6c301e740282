/** Excel's own limits. */
export const MOST_ROWS = 1_048_576;
export const MOST_COLUMNS = 16_384;
export const LONGEST_TEXT = 32_767;

/** A column's letters, from its index from 0. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** The index of the column of a reference such as `C7`. */
export function columnIndex(reference: string): number {
  let column = 0;
  for (let i = 0; i < reference.length && reference.charCodeAt(i) >= 65; i++)
    column = column * 26 + (reference.charCodeAt(i) & 31);
  return column - 1;
}

/** A block of cells: its columns from 0 and its rows from 1, both ends included. */
export interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The block that a reference such as `A2:B4` or `C7` names. */
export function blockOf(reference: string): Block {
  const [from, to = from] = reference.replaceAll("$", "").split(":");
  const row = (cell: string): number => Number(cell.replace(/^[a-z]+/i, ""));
  return { left: columnIndex(from), top: row(from), right: columnIndex(to), bottom: row(to) };
}

/** `Orders!C7`, or `'Q1 orders'!C7`, as Excel's Go To takes it. */
export function cellAddress(sheet: string, column: number, row: number): string {
  const name = /^\p{L}[\p{L}\p{N}_]*$/u.test(sheet) ? sheet : `'${sheet.replaceAll("'", "''")}'`;
  return `${name}!${columnLetters(column)}${row}`;
}
