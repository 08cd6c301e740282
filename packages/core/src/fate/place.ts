// Where a line stands: among the records, or in the lines that close a table.
import { type Cells, isGap, isLabelled, isLone, isValue, labelOf } from "./cells.js";
import { lacksData } from "./fit.js";
import { headsSummary, isCharge, isFiguresBut, isOneText, labelOn } from "./labels.js";
import { END, isIgnored, type LineRules, type Near } from "./lines.js";
import { asideOf, isNames } from "./repeats.js";

/** Whether a line has a label and figures, and nothing else. A balance gives its day too, and a letter for its side. */
export function isLabelAndFigures(cells: Cells, label = labelOn(cells)): boolean {
  const dated = label?.says === "opening" || label?.says === "closing";
  const others = dated ? cells.map((cell) => (isValue(cell) || /^[A-Z]{1,2}$/.test(cell) ? "" : cell)) : cells;
  return !!label && isFiguresBut(others, label.column);
}

/** Whether a line is of a kind that stands below a table, whatever it turns out to be. */
function mayClose(cells: Cells, rules: LineRules): boolean {
  if (isGap(cells) || isOneText(cells) || isLabelAndFigures(cells) || isCharge(cells) || isLabelled(cells)) return true;
  return isIgnored(cells, rules) || (lacksData(cells, rules.layout.body) && !isValue(labelOf(cells)));
}

/** Whether no record follows a line before the file ends, or a header or a summary comes. */
export function endsTable(near: Near, rules: LineRules): boolean {
  for (let offset = 1; ; offset++) {
    const cells = near(offset);
    // Small print may go on for longer than a line can see.
    if (!cells) return offset > 1;
    const setOff = isGap(near(offset - 1)) || isLone(near(offset - 1) as Cells);
    if (cells === END || headsSummary(cells) || asideOf(cells, rules.layout)?.skip === "header") return true;
    if (mayClose(cells, rules)) continue;
    return setOff && isNames(cells) && !!near(offset + 1)?.some(isValue);
  }
}

/** The offset of the nearest line above that passes a test, with only lines that may close a table between. */
export function findAbove(near: Near, rules: LineRules, test: (offset: number) => boolean): number | undefined {
  for (let offset = -1, cells = near(offset); cells; cells = near(--offset)) {
    if (test(offset)) return offset;
    if (!mayClose(cells, rules)) break;
  }
  return undefined;
}

/** The nearest records above a line, the last one first. `parted` keeps to the last group of them. */
export function recordsAbove(near: Near, { layout }: LineRules, most: number, parted = false): Cells[] {
  const records: Cells[] = [];
  for (let offset = -1, cells = near(offset); cells && records.length < most; cells = near(--offset)) {
    if (asideOf(cells, layout)?.skip === "header") break;
    if (!isGap(cells) && !isOneText(cells) && !labelOn(cells)) records.push(cells);
    else if (parted && records.length > 0 && !layout.body.spacedOut) break;
  }
  return records;
}
