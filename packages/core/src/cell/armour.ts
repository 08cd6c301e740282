/** A cell without what kept a spreadsheet from changing it. */
export interface Unarmoured {
  text: string;
}

/** Takes off `="…"` or a leading apostrophe. Undefined where a cell has neither, or the apostrophe is its text's. */
export function unarmour(cell: string): Unarmoured | undefined {
  if (cell[0] === "=") {
    const quoted = /^="((?:[^"]|"")*)"$/.exec(cell);
    return quoted ? { text: quoted[1].replaceAll('""', '"') } : undefined;
  }
  return cell[0] !== "'" || /^'\d0'?s\b|.'$/.test(cell) ? undefined : { text: cell.slice(1) };
}
