// Lines of words: small print below a table, headings within it, and summaries after it.
import type { Footer } from "../source/findings.js";
import {
  type Cells,
  filledCells,
  filledCount,
  isFilled,
  isGap,
  isLabelled,
  isLone,
  isRuledLine,
  isTyped,
  isValue,
  isWord,
  labelOf,
} from "./cells.js";
import { fitOf, gapsIn, isOneMore, isUnlike, lacksData } from "./fit.js";
import { asDoubtful, asFooter } from "./held-back.js";
import { headsSummary, isFiguresBut, isOneText, isPageNumber, labelOn, opensAsNote } from "./labels.js";
import { type Fate, type LineRules, type Near, REACH, shifted } from "./lines.js";
import { endsTable, findAbove, isLabelAndFigures, recordsAbove } from "./place.js";
import { asideOf, isNames } from "./repeats.js";

/** As many words as a long name has. */
const NAME_WORDS = 3;
const LONGEST_SUMMARY = 30;

const note = (rule: string): Footer => ({ kind: "note", rule });

/** Whether a line opens as notes do, and no record above it does. */
const opensNote = (near: Near, rules: LineRules): boolean =>
  isOneText(near(0) as Cells) && opensAsNote(near(0) as Cells) && !recordsAbove(near, rules, REACH).some(opensAsNote);

/** Whether a line is in a closing block under the heading `Summary`. A header, or no whole record, comes first in that. */
export function isInSummary(near: Near, { layout }: LineRules): boolean {
  const isRecord = (cells: Cells): boolean =>
    gapsIn(cells, layout.body).length + fitOf(cells, layout.body).misfits === 0;
  for (let offset = 0, cells = near(0); cells && offset > -LONGEST_SUMMARY; cells = near(--offset)) {
    if (!isGap(cells) && asideOf(cells, layout)) break;
    if (!headsSummary(cells)) continue;
    const first = (isGap(near(offset + 1)) ? near(offset + 2) : near(offset + 1)) ?? [];
    const opens = isGap(near(offset - 1)) && filledCount(first) > 1 && !isRecord(first);
    return opens && (isNames(first) ? fitOf(first, layout.body).misfits > 0 : !isRecord(near(0) as Cells));
  }
  return false;
}

/** Whether a gap lies between a line and the record above it. */
const isSetOff = (near: Near, rules: LineRules): boolean =>
  !rules.layout.body.spacedOut && !!findAbove(near, rules, (offset) => isGap(near(offset)));

/** The proof that a line is a note: it is a page number, or one of the last lines and opens or goes on with a note. */
export function provedNote(near: Near, rules: LineRules): Footer | undefined {
  const cells = near(0) as Cells;
  if (!isOneText(cells)) return undefined;
  if (isLone(cells) && isPageNumber(cells)) return note("page_number");
  const opened = (offset: number): boolean => opensNote(shifted(near, offset), rules);
  // Footnotes may come before the source, in a block that a gap sets off from the records.
  const leadsIn = (offset: number): boolean => !!near(offset) && (opened(offset) || leadsIn(offset + 1));
  const isNote = (): boolean => opened(0) || !!findAbove(near, rules, opened) || (isSetOff(near, rules) && leadsIn(1));
  return endsTable(near, rules) && isNote() ? note("note_words") : undefined;
}

/** Whether a line of few words stands below the table's total. */
export function isBelowTotal(near: Near, rules: LineRules): boolean {
  const { body } = rules.layout;
  const isTotal = (offset: number): boolean => {
    const cells = near(offset) as Cells;
    const unnamed = !isFilled(cells[0]) && body.columns[0].filled && cells.some(isValue) && isFiguresBut(cells, 0);
    return unnamed || (!!labelOn(cells)?.whole && isLabelAndFigures(cells));
  };
  const cells = near(0) as Cells;
  const wordy = isOneText(cells) || isLabelled(cells) || lacksData(cells, body);
  return wordy && !!findAbove(near, rules, isTotal) && endsTable(near, rules);
}

/** Whether the header comes again below a line, with only titles between. */
export function isAboveHeader(near: Near, rules: LineRules): boolean {
  const below = near(1);
  if (!below) return false;
  const between = isGap(below) || isTitleAgain(below, rules) || isLone(below);
  return asideOf(below, rules.layout)?.skip === "header" || (between && isAboveHeader(shifted(near, 1), rules));
}

/** Whether a line says what one above the header does. The next account has the same label, and another number. */
export function isTitleAgain(cells: Cells, { layout: { body } }: LineRules): boolean {
  const filled = body.titles ? filledCells(cells) : [];
  const isAgain = (title: string[]): boolean =>
    title.length === filled.length &&
    title[0] === filled[0] &&
    (title.join() === filled.join() || isLabelled(cells) || (!isValue(filled[0]) && fitOf(cells, body).misfits > 0));
  return !!body.titles?.some(isAgain);
}

/** Whether a line has neither the date, the first cell nor half of the cells that records have, as an undated balance. */
function isScrap(cells: Cells, { layout: { body } }: LineRules): boolean {
  const gaps = gapsIn(cells, body);
  const thin = filledCount(cells) * 2 < body.columns.filter(({ filled }) => filled).length;
  return !isFilled(cells[0]) && thin && gaps.some((column) => body.columns[column].kind === "date");
}

/** With no Table, whether a line of one cell in a column of text is no record. The file's own look must say so. */
function seemsNoRecord(near: Near, rules: LineRules, ends: boolean): boolean {
  const cells = near(0) as Cells;
  const { body } = rules.layout;
  if (body.headings && (ends || isFilled(cells[0]))) return true;
  if (gapsIn(cells, body).length === 0) return false;
  if (isSetOff(near, rules)) return ends || isFilled(cells[0]);
  if (ends && [near(-1), near(1)].some((it) => it && !isGap(it) && gapsIn(it, body).includes(0))) return true;
  const wordsIn = (text = ""): number => text.trim().slice(0, 200).split(/\s+/).length;
  const longest = Math.max(
    ...recordsAbove(near, rules, REACH).map((record) => wordsIn(record[cells.findIndex(isFilled)])),
  );
  return ends && (isAboveHeader(near, rules) || wordsIn(cells.join(" ")) > Math.max(NAME_WORDS, 2 * longest));
}

/**
 * What a line of few words is like. That decides its fate where there is no Table. Under one, it only words the message
 * of a line that has failed.
 */
export function likenessOf(near: Near, rules: LineRules, hasTable: boolean): Fate | undefined {
  const cells = near(0) as Cells;
  const { body, headers } = rules.layout;
  if (isTitleAgain(cells, rules)) return asFooter({ kind: "heading", rule: "title_again" });
  if (isBelowTotal(near, rules)) return asFooter(note("below_total"));
  const text = labelOf(cells).slice(0, 200);
  const ends = (): boolean => endsTable(near, rules);
  const kind = (): "note" | "heading" => (ends() ? "note" : "heading");
  if (isScrap(cells, rules)) return asFooter({ kind: kind(), rule: "undated" });
  const isRuledOff = (): boolean => !!findAbove(near, rules, (offset) => isRuledLine(near(offset) as Cells));
  const lacksDay = gapsIn(cells, body).length > 1 && fitOf(cells.slice(0, 1), body).misfits > 0;
  if (gapsIn(cells, body).length > 0 && (isLabelled(cells) || (lacksDay && isRuledOff())) && ends())
    return asFooter(note("closing"));
  // One cell may be a whole record with another delimiter, which must be mended and not left out.
  const runTogether = isLone(cells) && /\S[;|\t]\S|^\S*\d\S* \S*\d\S* .*\d/.test(text);
  const wordy = isOneText(cells) && fitOf(cells.with(0, ""), body).fits === 0 && !runTogether;
  if (!wordy && !(body.headings && isLone(cells))) return undefined;

  const column = cells.findIndex(isFilled);
  // One word with a digit in it may be a code.
  const isWords = (cell: string, i: number): boolean =>
    isTyped(body.columns[i]?.kind ?? "text") && isWord(cell) && /^\D+$|\S\s+\S/.test(cell.trim().slice(0, 200));
  const ownColumn = body.columns.slice(0, column + 1).every((it) => it.kind === "empty");
  if (ownColumn || (cells.some(isWords) && (isLone(cells) || ends())))
    return asFooter({ kind: kind(), rule: ownColumn ? "own_column" : "words_in_typed_column" });
  if (!isLone(cells) && !ends()) return undefined;

  const records = recordsAbove(near, rules, 20);
  if (!body.headings && isOneMore(cells, records)) return undefined;
  const doubted = hasTable
    ? headers.length > 2 || isGap(near(-1)) || isUnlike(cells, records) || seemsNoRecord(near, rules, ends())
    : seemsNoRecord(near, rules, ends());
  return doubted ? asDoubtful(kind(), "one_cell", headers[gapsIn(cells, body)[0]]) : undefined;
}
