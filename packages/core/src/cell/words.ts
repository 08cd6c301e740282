const BOOLEANS = new Map([
  ["true", true],
  ["yes", true],
  ["y", true],
  ["false", false],
  ["no", false],
  ["n", false],
]);

/** Reads true/false, yes/no or y/n, in any case. These spellings alone make a column boolean in a draft. */
export function readBoolean(cell: string): boolean | undefined {
  return cell.length > 5 ? undefined : BOOLEANS.get(cell.toLowerCase());
}

/** Whether a cell is null in a nullable column that is not text, with no `nulls` in the Table. */
export function isPlainNull(cell: string): boolean {
  return /^(?:na|n\/a|null|-)$/i.test(cell);
}

/** Whether a cell is one of the ways in which people and programs write "no value". */
export function isNullMarker(cell: string): boolean {
  return (
    isPlainNull(cell) || /^(?:\?|#n\/a|n\.a\.?|nan|nat|<na>|none|nil|\\n|\(null\)|-{2,3}|[–—]|\.{1,3})$/i.test(cell)
  );
}

/** Whether a cell is what a spreadsheet shows for a formula that failed. */
export function isErrorCell(cell: unknown): boolean {
  return (
    typeof cell === "string" &&
    /^#(?:N\/A|NAME\?|GETTING_DATA|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON)!)$/.test(
      cell,
    )
  );
}
