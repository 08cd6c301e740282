// The lines above a header: titles are skipped, but nothing that could be a record is.
import { kindOfCell } from "../../cell/kind.js";
import {
  type Cells,
  extentOf,
  filledCells,
  filledCount,
  isBlank,
  isGap,
  isLabelled,
  isLone,
  isProse,
  isRuledLine,
  isValue,
  isWord,
  labelOf,
  startsAsComment,
} from "../../fate/cells.js";
import { fitOf, gapsIn } from "../../fate/fit.js";
import { AS_RECORD } from "../../fate/held-back.js";
import { labelOn } from "../../fate/labels.js";
import { type Fate, isIgnored, type LineRules } from "../../fate/lines.js";
import { arePairs } from "../../fate/other-table.js";
import { isNames } from "../../fate/repeats.js";
import type { Problem } from "../../rejection/rejection.js";
import { isYear } from "./rows.js";

export const ABOVE_HEADER: Problem = {
  code: "records_above_header",
  message: `This line looks like a record, but stands above the header. If it is one, ${AS_RECORD}. If it is none, skip it with \`headerLine\` or ignoreLines.`,
};

/** Whether a line above the header would pass for one of the table's records. */
export function passesForRecord(cells: Cells, table: LineRules): boolean {
  const { body, headers } = table.layout;
  const thin = filledCount(cells) < Math.min(2, headers.length);
  if (thin || extentOf(cells) > headers.length || isLabelled(cells) || (startsAsComment(cells) && isProse(cells)))
    return false;
  const { fits, misfits } = fitOf(cells.with(0, cells[0].replace(/^# ?/, "")), body);
  const whole = gapsIn(cells, body).length === 0 && cells.length >= headers.length;
  if (whole && fits > misfits) return true;
  return (fits > 0 || (whole && headers.length > 1 && !isProse(cells))) && table.accepts(cells) === true;
}

/** Whether a line has values as a record of some table does, and not each after its label. */
function holdsData(cells: Cells): boolean {
  const filled = filledCells(cells);
  if (filled.length < 2 || !filled.some(isValue) || isLabelled(cells) || labelOn(cells) || startsAsComment(cells))
    return false;
  return filled.length % 2 === 1 || filled.length === 2 || filled.some((cell, i) => i % 2 === 0 && !isWord(cell));
}

/** The lines from `start` on that pass a test. */
function runFrom(lines: readonly Cells[], start: number, test: (cells: Cells) => boolean): Cells[] {
  let end = start;
  while (end < lines.length && test(lines[end])) end++;
  return lines.slice(start, end);
}

/** The lines that stand under a line of names, if it heads a block. */
function blockUnder(lines: readonly Cells[], index: number): Cells[] {
  const header = lines[index];
  if (!isNames(header.map((cell) => (isYear(cell) ? `in ${cell}` : cell)))) return [];
  const start = index + 1 + runFrom(lines, index + 1, isGap).length;
  const block = runFrom(lines, start, (cells) => !isGap(cells)).filter((cells) => !isLone(cells));
  const typed = runFrom(block, 0, (cells) => cells.some(isValue));
  if (typed.length > 0) return typed;
  // Titles are text too, so a table of text must be regular, and stand apart or be longer than they are.
  const isRegular = (cells: Cells): boolean => extentOf(cells) === filledCount(header) && !isProse(cells);
  return (start + block.length < lines.length || block.length > 2) && [header, ...block].every(isRegular) ? block : [];
}

/** The indexes of the lines above a header that may head a table of their own. */
export function headersAbove(lines: readonly Cells[]): number[] {
  return [...lines.keys()].filter((index) => {
    const block = blockUnder(lines, index);
    return block.length > 1 && !arePairs(block, lines[index]);
  });
}

function titleFate(cells: Cells): Fate {
  if (isBlank(cells)) return { skip: "blank" };
  if (isRuledLine(cells)) return { skip: "rule" };
  return { skip: startsAsComment(cells) ? "comment" : "title" };
}

/** What each line above a header is. With no `table`, a person has said that none is a record. */
export function judgeAbove(lines: readonly Cells[], table: LineRules | undefined): Fate[] {
  const fates = lines.map(titleFate);
  if (!table) return fates;
  for (let index = 0; index < lines.length; ) {
    const run = runFrom(lines, index, holdsData);
    const least = run.length > 0 && kindOfCell(labelOf(run[0])) === "text" ? 3 : 2;
    if (run.length >= least && !arePairs(run)) fates.fill({ damage: ABOVE_HEADER }, index, index + run.length);
    else if (run.length === 1 && isNames(lines[index - 1])) fates.fill({ skip: "summary" }, index - 1, index + 1);
    index += Math.max(1, run.length);
  }
  return fates.map((fate, i): Fate => {
    if (isIgnored(lines[i], table)) return { skip: "ignored" };
    return fate.skip !== "summary" && passesForRecord(lines[i], table) ? { damage: ABOVE_HEADER } : fate;
  });
}
