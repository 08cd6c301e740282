// Lines of words: small print below a table, and headings within it.
import { type Cells, filledCount, isFilled, isGap, isLone, isProse, isTyped, isWord, labelOf } from "../cells.js";
import { gapsIn, isUnlike } from "../fit.js";
import { type Near, REACH, type Table } from "../lines.js";
import { anyOf, lazyPattern, NOTE_WORDS, SUMMARY_WORDS } from "../words.js";
import { hasTotalLabel } from "./totals.js";

const NOTE = /* @__PURE__ */ lazyPattern(() => `^(?:\\W*${anyOf(NOTE_WORDS)}|©|\\* ?\\w|[-=*_]{3,})`);
const SUMMARY = /* @__PURE__ */ lazyPattern(() => `^${anyOf(SUMMARY_WORDS)}[\\s:-]*$`);
/** As many words as a long name has, and more than any has. */
const NAME_WORDS = 3;
const SENTENCE_WORDS = 6;

/** The start of a cell shows whether it is prose, and the bound keeps the patterns quick. */
const opening = (cell = ""): string => cell.trim().slice(0, 200);
const wordCount = (cell: string): number => opening(cell).split(/\s+/).length;

/** Whether a line is only the heading of a summary, which is a small table of its own. */
export const headsSummary = (cells: Cells): boolean => isLone(cells) && SUMMARY.test(opening(labelOf(cells)));

/** Whether a line has words where records have a date or a number. One word with a digit in it may be a code. */
function hasWordsInTypedColumn(cells: Cells, { layout }: Table): boolean {
  const isWords = (cell: string): boolean => isFilled(cell) && isWord(cell) && /^\D+$|\S\s+\S/.test(opening(cell));
  return cells.some((cell, column) => isTyped(layout.body.columns[column]?.kind ?? "text") && isWords(cell));
}

/** Whether one cell is a whole record with another delimiter, which must be mended and not left out. */
const isRunTogether = (cells: Cells): boolean =>
  isLone(cells) && /\S[;|\t]\S|^\S*\d\S* \S*\d\S* .*\d/.test(opening(labelOf(cells)));

/**
 * Whether a line has neither the date, the first cell nor half of the cells that records have, as the wrapped end of a
 * description or an undated balance has not.
 */
export function isScrap(cells: Cells, table: Table): boolean {
  const { body } = table.layout;
  const dates = [...body.columns.keys()].filter((i) => body.columns[i].kind === "date" && body.columns[i].filled);
  const thin = filledCount(cells) * 2 < body.columns.filter(({ filled }) => filled).length;
  return (
    !isFilled(cells[0]) && thin && dates.length > 0 && !dates.some((i) => isFilled(cells[i])) && !table.accepts(cells)
  );
}

/** The rule by which one of a table's last lines, which lacks the values of a record, is a note. */
export function noteRule(
  cells: Cells,
  records: readonly Cells[],
  afterBlank: boolean,
  table: Table,
): string | undefined {
  const { body } = table.layout;
  const column = cells.findIndex(isFilled);
  const label = opening(cells[column]);
  const usualWords = records.reduce((most, record) => Math.max(most, wordCount(record[column] ?? "")), 0);
  const hasGaps = gapsIn(cells, body).length > 0;
  // "Printed shirt" opens like a note, but is a record if it has all that the others have.
  if (NOTE.test(label) && (hasGaps || usualWords < 2)) return "note_words";
  if (isScrap(cells, table)) return "undated";
  if (body.sparse || !(hasGaps || isProse(cells)) || isRunTogether(cells)) return undefined;
  if (hasWordsInTypedColumn(cells, table) && (afterBlank || column > 0 || wordCount(label) > 1))
    return "words_in_typed_column";
  const words = wordCount(cells.join(" "));
  const isText = isLone(cells) || isProse(cells);
  const small = cells
    .join(" ")
    .split(/\s+/)
    .filter((word) => word.slice(0, 1) !== word.slice(0, 1).toUpperCase());
  const isNoName = words >= SENTENCE_WORDS && (small.length * 2 > words || /[.!]$/.test(label));
  if (isText && words > 2 * usualWords && (isNoName || (words > NAME_WORDS && !table.accepts(cells))))
    return "sentence";
  if ((afterBlank || (isText && wordCount(label) > 2)) && isUnlike(cells, records)) return "unlike_its_column";
  return afterBlank && !table.accepts(cells) ? "set_off" : undefined;
}

/** The next line below that has something in it, and passes a test. */
function findBelow(near: Near, test: (cells: Cells) => boolean): number | undefined {
  for (let offset = 1; offset <= REACH; offset++) {
    const cells = near(offset);
    if (!cells) return undefined;
    if (!isGap(cells) && test(cells)) return offset;
  }
  return undefined;
}

/** The rule by which a line of one cell, amid the records, is a heading. `isHeader` tells the table's own header. */
export function headingRule(
  near: Near,
  table: Table,
  isHeader: (cells: Cells | undefined) => boolean,
): string | undefined {
  const cells = near(0) as Cells;
  const { body } = table.layout;
  if (body.sparse || gapsIn(cells, body).length === 0 || isRunTogether(cells)) return undefined;
  const column = cells.findIndex(isFilled);
  if (body.columns.slice(0, column + 1).every(({ kind }) => kind === "empty")) return "own_column";
  if (hasWordsInTypedColumn(cells, table)) return "words_in_typed_column";

  const next = findBelow(near, () => true);
  if (next === undefined) return undefined;
  const label = labelOf(cells);
  const closing = findBelow(near, (it) => isLone(it) || hasTotalLabel(it));
  const closer = closing === undefined ? [] : (near(closing) as Cells);
  if (closing !== next && hasTotalLabel(closer) && labelOf(closer).includes(label)) return "named_by_its_total";
  const setOff = (offset: number): boolean => !body.spacedOut && isGap(near(offset - 1));
  if (isHeader(near(next))) return setOff(0) || !table.accepts(cells) ? "above_header" : undefined;
  const hasCode = (offset: number): boolean => /\d/.test(near(offset)?.[column] ?? "");
  // Groups come in twos or more. One such line alone is a thin record.
  const isAnother = (offset: number): boolean => offset !== 0 && isLone(near(offset) ?? []) && !hasCode(offset);
  const inGroups = (): boolean => Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH).some(isAnother);
  if (!hasCode(0) && hasCode(next) && (hasCode(-1) || hasCode(next + 1)) && inGroups() && !table.accepts(cells))
    return "unlike_its_column";
  // The first group has the header above it, where the others have a blank line.
  const opensGroup = setOff(0) || (isHeader(near(-1)) && closing !== undefined && isLone(closer) && setOff(closing));
  return opensGroup && filledCount(near(next) as Cells) > 1 && !table.accepts(cells) ? "opens_group" : undefined;
}
