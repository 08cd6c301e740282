import { isRuledLine, isValue } from "../fate/cells.js";
import { labelIn } from "../fate/labels.js";
import type { CharacterRange } from "../source/findings.js";

/** A stretch of places that some line fills, from 0 and up to before `end`. */
interface Block {
  start: number;
  end: number;
}

export interface FoundColumns {
  at: CharacterRange[];
  rule: "ruled" | "lined_up";
  /** How many lines show them. */
  lines: number;
}

const LEAST_LINES = 3;
const LONGEST_LINE = 10_000;
const MOST_TITLES = 20;
const MOST_FOOTERS = 4;
/** A last column of text is given room for longer values than the sample has. */
const ROOM = 40;

/** A line with one unit for each character, so that its indexes are places. */
const inPlaces = (line: string): string => line.replace(/[\ud800-\udbff]./g, "x");
const textIn = (line: string, { start, end }: Block): string => line.slice(start, end);

function blocksOf(lines: readonly string[]): Block[] {
  const filled = Array<string>(lines.reduce((most, { length }) => Math.max(most, length), 0)).fill(" ");
  for (const line of lines) for (let at = 0; at < line.length; at++) if (line[at] !== " ") filled[at] = "x";
  return [...filled.join("").matchAll(/x+/g)].map(({ index, 0: run }) => ({ start: index, end: index + run.length }));
}

/**
 * Whether a single place that no line fills parts two columns, and not two words that happen to line up: the cells on
 * one side of it are padded, or are values.
 */
function partsColumns(left: Block, right: Block, lines: readonly string[]): boolean {
  if (right.start - left.end > 1) return true;
  const both = lines.filter((line) => textIn(line, left).trim() && textIn(line, right).trim());
  const holdsValues = (block: Block): boolean =>
    both.length > 1 &&
    both.slice(1).every((line) => isValue(textIn(line, block)) || /^\S*\d\S*$/.test(textIn(line, block)));
  return (
    both.some((line) => line[left.end - 1] === " " || line[right.start] === " ") ||
    holdsValues(left) ||
    holdsValues(right)
  );
}

function columnsOf(lines: readonly string[]): Block[] {
  const columns: Block[] = [];
  for (const block of blocksOf(lines)) {
    const last = columns.at(-1);
    if (!last || partsColumns(last, block, lines)) columns.push(block);
    else last.end = block.end;
  }
  return columns;
}

/** The columns as ranges with no gap between them. A column grows away from the side that it is aligned to. */
function rangesOf(columns: readonly Block[], lines: readonly string[]): CharacterRange[] {
  const isFlush = (block: Block, place: number): boolean =>
    lines.slice(1).every((line) => !textIn(line, block).trim() || (line[place] ?? " ") !== " ");
  const growsLeft = (block: Block): boolean =>
    isFlush(block, block.end - 1) &&
    (!isFlush(block, block.start) ||
      lines[0][block.start] === " " ||
      lines.slice(1).some((line) => /^ +\S/.test(textIn(line, block))));
  const starts = columns.map((block, i) => {
    if (i === 0) return 0;
    const before = columns[i - 1];
    if (!growsLeft(block)) return block.start;
    return growsLeft(before) ? before.end : (before.end + block.start) >> 1;
  });
  const last = columns[columns.length - 1];
  const longest = lines.reduce((most, { length }) => Math.max(most, length), last.end);
  const ragged = new Set(lines.slice(1).map(({ length }) => length)).size > 1 && !growsLeft(last);
  return starts.map((start, i) => [start + 1, starts[i + 1] ?? longest + (ragged ? ROOM : 0)]);
}

/** The columns under a line such as `----- ---------- ---`, if no record crosses from one to the next. */
function ruledColumns(lines: readonly string[]): FoundColumns | undefined {
  const index = lines.slice(0, MOST_TITLES).findIndex((line) => /^ *[-=_]{2,}(?: +[-=_]+)+ *$/.test(line));
  if (index < 0) return undefined;
  const columns = blocksOf([lines[index]]);
  const below = lines.slice(index + 1);
  const keepsTo = (line: string): boolean => columns.slice(1).every(({ start }) => (line[start - 1] ?? " ") === " ");
  const records = below.filter(keepsTo);
  if (records.length * 2 < below.length) return undefined;
  const ends = [
    ...columns.slice(1).map(({ start }) => start),
    Math.max(...[lines[index], ...records].map(({ length }) => length)),
  ];
  return { at: ends.map((end, i) => [i === 0 ? 1 : ends[i - 1] + 1, end]), rule: "ruled", lines: records.length };
}

/** Finds the columns that lines are set out in. Titles and footers cross them, so some lines at each end may be left out. */
export function findColumns(text: readonly string[]): FoundColumns | undefined {
  if (text.some((line) => line.length > LONGEST_LINE || line.includes("\t"))) return undefined;
  const present = text.filter((line) => line.trim() !== "").map(inPlaces);
  const ruled = ruledColumns(present);
  if (ruled) return ruled;
  const isAside = (line: string): boolean => isRuledLine([line]) || !!labelIn(line.trim().split("  ")[0]);
  const lines = present.filter((line) => !isAside(line));
  let best = { columns: [] as Block[], lines, merit: 0 };
  for (let titles = 0; titles <= MOST_TITLES; titles++) {
    // A paged report repeats its titles.
    const top = new Set(lines.slice(0, titles));
    for (let footers = 0; footers <= MOST_FOOTERS; footers++) {
      const table = lines.slice(titles, lines.length - footers).filter((line) => !top.has(line));
      if (table.length < LEAST_LINES || table.length * 3 < lines.length) continue;
      const columns = columnsOf(table);
      const merit = (columns.length - 1) * table.length;
      if (merit > best.merit) best = { columns, lines: table, merit };
    }
  }
  const isPadded = ({ start }: Block, i: number): boolean => {
    const around = best.lines.map((line) => line.slice(best.columns[i].end - 1, start + 1));
    return around.filter((text) => text.includes("  ")).length * 2 > best.lines.length;
  };
  const holdsValues = (block: Block): boolean => best.lines.slice(1).some((line) => isValue(textIn(line, block)));
  // Two sentences in each line are as likely as two columns of text.
  if (!best.columns.slice(1).some(isPadded) || (best.columns.length < 3 && !best.columns.some(holdsValues)))
    return undefined;
  return { at: rangesOf(best.columns, best.lines), rule: "lined_up", lines: best.lines.length };
}
