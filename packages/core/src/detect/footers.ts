import { kindOfCell } from "../cell/kind.js";
import type { Problem } from "../rejection/rejection.js";
import type { RecordShape } from "../source/source.js";
import { filledCount, isFilled, isRuledLine, isTyped } from "./cells.js";
import { gapsIn, isDatedBalance, isFurtherSum, isTotal, isTotalBySums } from "./totals.js";

export const FOOTER: Problem = {
  code: "footer",
  message: "This is a totals, title or footer line, not a row. If it is data, set footers: false in the Table.",
};

/** How the notes that programs and people put below a table begin. */
const NOTE_OPENINGS = [
  /\W*end of /,
  /(?:report |file )?(?:generated|printed|exported|created|downloaded|prepared)\b./,
  /(?:source|note)s? ?:/,
  /page \d/,
  /\(?[\d,]+ (?:rows?|records?|items?|lines?|entries|transactions)\b/,
  /(?:row|record)s?(?: count)? ?:/,
  /©|copyright /,
  /\* ?\w|[-=*_]{3,}/,
];
const NOTE = new RegExp(`^(?:${NOTE_OPENINGS.map(({ source }) => source).join("|")})`, "i");
const SUMMARY = /^(?:(?:statement|account|report) )?summary[\s:-]*$/i;
/** The start of a cell shows whether it is prose, and the bound keeps the patterns quick. */
const opening = (cell: string): string => cell.trim().slice(0, 200);

/** Whether a line is only the heading of a summary, which is a small table of its own. */
export function headsSummary(cells: readonly string[]): boolean {
  return filledCount(cells) === 1 && SUMMARY.test(cells.join("").trim());
}

/** Of the typed columns that nearly every record fills, whether each has a value of its kind in this line. */
function typedFits(cells: readonly string[], { columns }: RecordShape): boolean[] {
  return columns.flatMap(({ kind, filled }, i) =>
    filled && isTyped(kind) ? [kindOfCell(cells[i] ?? "") === kind] : [],
  );
}

/** Whether a line has none of the typed values that every record has, and little else. */
function lacksData(cells: readonly string[], body: RecordShape): boolean {
  return !typedFits(cells, body).includes(true) && filledCount(cells) <= Math.max(1, body.columns.length / 2);
}

function readsAsNote(cells: readonly string[], body: RecordShape, afterBlank: boolean): boolean {
  const column = cells.findIndex(isFilled);
  const [first, shape] = [opening(cells[column]), body.columns[column]];
  const hasGaps = gapsIn(cells, body).length > 0;
  // "Printed shirt" opens like a note, but is a record if it has all that the others have.
  if (NOTE.test(first) && (hasGaps || !shape?.spaced || cells.length < body.columns.length)) return true;
  if (body.sparse || !shape) return false;
  if (afterBlank && hasGaps) return true;
  const wordsInTypedColumn = body.columns.some(
    ({ kind }, i) => isTyped(kind) && /\p{L}.* /u.test(opening(cells[i] ?? "")),
  );
  const sentenceAmongWords = filledCount(cells) === 1 && !shape.spaced && /\S \S+ \S/.test(first);
  return wordsInTypedColumn || sentenceAmongWords;
}

/** Where a closing summary starts, or the tail's length if there is none. No whole record follows its heading. */
function summaryStart(tail: readonly string[][], body: RecordShape): number {
  const heading = tail.findLastIndex(headsSummary);
  const isRecord = (cells: string[]): boolean =>
    gapsIn(cells, body).length === 0 && !typedFits(cells, body).includes(false);
  const setOff = heading > 0 && !tail[heading - 1].some(isFilled);
  return setOff && !tail.slice(heading).some(isRecord) ? heading : tail.length;
}

/** The indexes of the footer lines among a file's last records. Blank records are given too, as they set a footer off. */
export function findFooters(tail: readonly string[][], body: RecordShape): Set<number> {
  if (body.columns.length < 2) return new Set();
  const lines = [...tail.keys()].filter((i) => tail[i].some(isFilled) && !isRuledLine(tail[i]));
  // The footer is every line from `start` on. Going up, a doubtful line joins it only when a sure one stands above.
  let start = summaryStart(tail, body);
  for (const i of lines.filter((it) => it < start).reverse()) {
    const cells = tail[i];
    const above = tail.slice(0, i);
    if (isTotal(cells, body, true) || isTotalBySums(cells, above, body) || isDatedBalance(cells, above)) start = i;
    else if (lacksData(cells, body)) {
      const afterBlank = i > 0 && !tail[i - 1].some(isFilled);
      const leadsIn =
        start === i + 1 && start < tail.length && !body.sparse && filledCount(cells) * 4 < body.columns.length;
      if (leadsIn || readsAsNote(cells, body, afterBlank)) start = i;
    } else if (!isFurtherSum(cells)) break;
  }
  return new Set(lines.filter((i) => i >= start));
}
