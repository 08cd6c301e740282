// Headers of several rows: groups above names, and units or question texts below them.
import { type Cells, filledCells, filledCount, isFilled, isLabelled, isValue, loosely } from "../../fate/cells.js";

/** Each name's group. A merged cell is saved as its text and then blanks, so a group runs on to the next one. */
function groupsOf(upper: Cells, lower: Cells): string[] {
  const groups: string[] = [];
  const seen = new Set<string>();
  const lastGroup = upper.findLastIndex(isFilled);
  let [open, span, widest] = ["", 0, 0];
  for (let column = 0; column < Math.max(upper.length, lower.length); column++) {
    const [own, name] = [upper[column]?.trim() ?? "", lower[column]?.trim() ?? ""];
    // Nothing ends the last group, so it stops where the others do, unless its names go on as theirs do.
    const over = column > lastGroup && widest > 0 && span >= widest && !seen.has(name);
    if (own || !name || over) [open, span, widest] = [name && own !== name ? own : "", 0, Math.max(widest, span)];
    if (open) span++;
    seen.add(name);
    groups.push(own || open);
  }
  return groups;
}

/** Joins the rows of a header, from the top down: `Cost` above `Net` gives `Cost Net`. */
export function joinRows(rows: readonly Cells[]): string[] {
  return rows.reduceRight<string[]>(
    (lower, upper) =>
      groupsOf(upper, lower).map((group, column) => [...new Set(filledCells([group, lower[column] ?? ""]))].join(" ")),
    [],
  );
}

export const isYear = (cell = ""): boolean => /^(?:1[89]|20)\d\d(?:\.0)?$/.test(cell.trim());
/** Whether a cell could be in a header: a word, a year, or `(1,000)`, which is how statistics say "in thousands". */
export const mayName = (cell: string): boolean => !isValue(cell) || isYear(cell) || /^\((?:1,)?000\)$/.test(cell);
export const isNameRow = (cells: Cells): boolean =>
  filledCount(cells) > 0 && !isLabelled(cells) && cells.every(mayName);

/** How many columns have no name of their own. */
export const unnamed = (cells: Cells, width: number): number => width - new Set(filledCells(cells)).size;

/** Whether two rows are one header: together they name columns that neither names alone, or the upper spans the lower. */
export function areOneHeader(upper: Cells, under: Cells): boolean {
  // A name that is merged down over both rows may be given in each.
  const lower = under.map((cell, column) => (cell.trim() === upper[column]?.trim() ? "" : cell));
  if (!isNameRow(upper) || !isNameRow(lower)) return false;
  const joined = joinRows([upper, lower]);
  const width = filledCount(joined);
  const groups = filledCount(upper);
  const left = unnamed(joined, width);
  if (left < unnamed(upper, width) && left < unnamed(lower, width)) return true;
  const spansTwo = (cell: string, column: number): boolean =>
    !isFilled(cell) || (!isFilled(upper[column + 1]) && isFilled(lower[column + 1]));
  return groups > 1 && !isFilled(upper[0]) && upper.every(spansTwo);
}

/** Whether a row says the header's names again in other spellings, as `Start Date` does under `StartDate`. */
export function echoes(cells: Cells, header: Cells): boolean {
  const letters = (cell = ""): string => loosely(cell).replace(/[\s_-]/g, "");
  const again = cells.filter((cell, i) => letters(header[i]).length > 3 && letters(cell).includes(letters(header[i])));
  return again.length > 1;
}
