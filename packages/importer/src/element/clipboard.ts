/** A spreadsheet quotes a cell that has a tab or a line break, and leaves any other as it is, quotes and all. */
const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/y;

/** The block of cells that was copied from a spreadsheet, as a list for each row. Any other text is one cell for each line. */
export function pastedCells(pasted: string): string[][] {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const rows: string[][] = [[]];
  const cell = new RegExp(CELL);
  for (;;) {
    const [whole, quoted, plain, end] = cell.exec(text) as RegExpExecArray;
    const isQuoted = quoted !== undefined && /[\t\n]/.test(quoted);
    rows[rows.length - 1].push(
      isQuoted ? quoted.replaceAll('""', '"') : (plain ?? whole.slice(0, whole.length - end.length)),
    );
    if (end === "") return rows;
    if (end === "\n") rows.push([]);
  }
}
