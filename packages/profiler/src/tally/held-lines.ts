import type { Records } from "@intake/core";
import type { HeldLine } from "../types.js";
import type { ColumnTally } from "./column.js";

const MOST_LINES = 60;
const LONGEST_TEXT = 40;
/** The lines that these rules hold back are held back under any Table. */
const PROOFS = ["note_words", "page_number", "summary", "balance"];

/** Adds lines to those that are known, but for any that says what an earlier one does. */
export function addHeld(known: HeldLine[], more: readonly HeldLine[]): void {
  for (const line of more)
    if (known.length < MOST_LINES && !known.some(({ text }) => text === line.text)) known.push(line);
}

/** The headings and notes that a batch holds back. */
export function heldLinesIn(records: Records): HeldLine[] {
  const { headers = [] } = records.layout;
  return records.damaged.flatMap(({ record, footer }): HeldLine[] => {
    if (footer?.kind !== "heading" && footer?.kind !== "note") return [];
    const cells = headers.map((_, column) => String(records.cell(record, column) ?? "").trim());
    const first = cells.find(Boolean) ?? "";
    // What follows a label is apt to change, and may be private.
    const text = (/^[^:]*:(?=.)/s.exec(first)?.[0] ?? first).slice(0, LONGEST_TEXT);
    const filled = headers.filter((_, column) => cells[column] !== "");
    const [line, kind, proved] = [records.line(record), footer.kind, PROOFS.includes(footer.rule)];
    return text && filled.length > 0 ? [{ line, kind, text, goesOn: text !== first, filled, proved }] : [];
  });
}

/** Whether no record could start as a line does. Where a column has too many values to tell, one could. */
export function isUnlikeRecords(
  { text, goesOn, filled }: HeldLine,
  columns: ReadonlyMap<string, ColumnTally>,
): boolean {
  const values = columns.get(filled[0])?.values;
  const startsSo = (value: string): boolean => (goesOn ? value.startsWith(text) : value === text);
  return !!values && ![...values.keys()].some((value) => startsSo(String(value).trim()));
}
