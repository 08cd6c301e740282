// Columns that are filled only in the first record of each group, as an order's number is above its lines.
import type { Head } from "../tally/head.js";
import type { ColumnProfile } from "../types.js";

/** Whether a column is filled in the first record, and has enough gaps under enough of its cells for that to be a habit. */
function hasGaps(cells: readonly string[]): boolean {
  const gaps = cells.filter((cell) => cell === "").length;
  const followed = cells.filter((cell, i) => cell !== "" && cells[i + 1] === "").length;
  return cells[0] !== "" && followed >= 2 && gaps * 4 >= cells.length;
}

/** A group's name stands left of its records, and is not written twice under one parent, as a title such as `Dr` is. */
function leads(cells: readonly string[], parents: readonly string[] = []): boolean {
  const seen = new Set<string>();
  return cells.every((cell, i) => {
    if (parents[i]) seen.clear();
    if (cell === "") return !parents[i];
    return !seen.has(cell) && seen.add(cell);
  });
}

/** Whether a column is filled just where another, which has no gaps, takes a new value. */
const follows = (cells: readonly string[], other: readonly string[]): boolean =>
  other.every((cell, i) => cell !== "" && (cell !== other[i - 1]) === (cells[i] !== ""));

/** For each of the head's columns, whether an empty cell seems to stand for the one above it. */
export function groupedColumns(head: Head, profiles: readonly ColumnProfile[]): boolean[] {
  const columns = (head[0] ?? []).map((_, column) => head.map((cells) => cells[column]));
  let leading = true;
  return columns.map((cells, i) => {
    const { type, sensitive } = profiles[i];
    // An amount in a group's first record, such as an order's postage, would count several times over.
    const isAmount = type === "number" || type === "decimal";
    const gapped = !isAmount && hasGaps(cells);
    leading &&=
      gapped && !sensitive && leads(cells, columns[i - 1]) && columns.slice(i + 1).some((it) => it.every(Boolean));
    const groups = cells.filter(Boolean).length;
    return leading || (gapped && type !== "integer" && groups >= 3 && columns.some((other) => follows(cells, other)));
  });
}
