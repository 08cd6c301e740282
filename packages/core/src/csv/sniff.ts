import { kindOfCell } from "../cell/kind.js";
import { IntakeError } from "../rejection/error.js";
import { quote as quoted } from "../rejection/wording.js";
import { BROKEN, scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";
import { isFilled, isTyped } from "../source/body.js";
import { HEAD_BYTES } from "../source/feed.js";
import { type HeadRow, usualWidth } from "../source/guess-header.js";
import { type FoundHeader, findHeader, type HeaderOptions } from "../source/header.js";
import type { ReadOptions } from "../source/read-options.js";

/** One record of the head, with where it lies. A broken one has no cells. */
export interface ScannedRow extends HeadRow {
  start: number;
  end: number;
  endLine: number;
  broken: boolean;
}

/** The head of a file as one syntax reads it. */
export interface Reading {
  syntax: Syntax;
  rows: ScannedRow[];
  header: FoundHeader;
  score: number;
}

/** How readily each delimiter is believed. Those below `COMMON` also occur in ordinary text, and need more proof. */
const DELIMITERS: Record<string, number> = {
  "\t": 1,
  ",": 1,
  ";": 1,
  "|": 0.98,
  "\x01": 0.98,
  "\x1f": 0.98,
  "||": 0.9,
  "::": 0.8,
  "¦": 0.8,
  "§": 0.75,
  "^": 0.75,
  "~": 0.75,
  "#": 0.65,
  ":": 0.65,
  " ": 0.65,
};
const COMMON = 0.9;
const ONE_COLUMN = 0.55;
const SAMPLE_ROWS = 200;
const SAMPLE_BYTES = 32 * 1024;
const SCORED_CELLS = 600;

function readHead(head: Buffer, firstLine: number, syntax: Syntax, lastLine: number): ScannedRow[] {
  let found = scan(head, syntax, { final: true, stopAt: SAMPLE_BYTES });
  if (found.count < 20 || found.nextLine + firstLine < lastLine + 20) found = scan(head, syntax, { final: true });
  const rows: ScannedRow[] = [];
  for (let i = 0, counted = 0; i < found.count && counted < SAMPLE_ROWS; i++) {
    const [line, more] = [firstLine + found.lines[i], i + 1 < found.count];
    const cells = cellsAt(found, i, syntax);
    const [end, endLine] = more ? [found.starts[i + 1], found.lines[i + 1]] : [found.next, found.nextLine];
    rows.push({
      line,
      cells,
      start: found.starts[i],
      end,
      endLine: firstLine + endLine,
      broken: !!(found.marks[i] & BROKEN),
    });
    if (line >= lastLine && cells.some(isFilled)) counted++;
  }
  return withoutOpenCell(rows, head, syntax);
}

/** The head may end inside a long quoted cell, whose lines are no records. After a stray quote the table would go on. */
function withoutOpenCell(rows: ScannedRow[], head: Buffer, syntax: Syntax): ScannedRow[] {
  const last = rows.findLastIndex((row) => row.broken);
  if (last < 1 || head.length < HEAD_BYTES / 2) return rows;
  const stillOpen = scan(head.subarray(rows[last].start), syntax, { final: false, stopAt: 1 }).count === 0;
  return stillOpen && usualWidth(rows.slice(last + 1)) !== usualWidth(rows.slice(0, last)) ? rows.slice(0, last) : rows;
}

/** A typed cell is good evidence for a syntax. Text with another delimiter or a stray quote in it is evidence against. */
function cellScore(cell: string): number {
  const kind = kindOfCell(cell);
  if (kind !== "text") return kind === "empty" ? 0.8 : 1;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: some programs separate cells with control characters
  if (/[\t\x01\x1f]|^\s*["']|"[,;|]|[,;|]"/.test(cell)) return 0.3;
  return /[,;|]\S|;$/.test(cell) ? 0.45 : 0.8;
}

function meanCellScore(rows: readonly HeadRow[]): number {
  let [sum, count] = [0, 0];
  for (const { cells } of rows) {
    for (const cell of cells.slice(0, SCORED_CELLS / 4)) sum += cellScore(cell);
    count += Math.min(cells.length, SCORED_CELLS / 4);
    if (count >= SCORED_CELLS) break;
  }
  return count ? sum / count : 0;
}

/** Any sentence splits at its spaces, and any time at its colons. A table needs types, quotes or many equal rows to show. */
function isConvincing(table: readonly ScannedRow[], header: FoundHeader, delimiter: string): boolean {
  const last = table.slice(-5).flatMap((row) => row.cells);
  const typed = last.filter((cell) => isTyped(kindOfCell(cell))).length;
  if (table[0].cells.length !== usualWidth(table)) return false;
  if ((typed > 0 && header.certain) || last.some((cell) => cell.includes(delimiter))) return true;
  const { length: width } = table[0].cells;
  if (width < 3 || table.some(({ cells }) => cells.length !== width)) return false;
  return delimiter === " " && header.headerless ? typed * 2 > last.length : typed > 0 || table.length > 3;
}

/** How regular and well-typed the table comes out, from 0 to 1. `rare` is a delimiter that also occurs in ordinary text. */
function scoreTable(rows: ScannedRow[], header: FoundHeader, rare: string | undefined): number {
  const present = rows.filter((row) => row.broken || row.cells.some(isFilled));
  const table = present.filter((row) => row.line >= (header.row?.line ?? 0));
  const width = usualWidth(table.filter((row) => !row.broken));
  if (width < 2 || !header.row || header.row.cells.length < 2) return 0;

  const fit = ({ cells }: HeadRow): number => {
    if (cells.length === width || (cells.length === width - 1 && table[0].cells === cells && width > 2)) return 1;
    return cells.length > 1 && cells.length < width ? 0.5 : cells.length > 1 ? 0.2 : 0;
  };
  const regular = table.reduce((sum, row) => sum + fit(row), 0) / table.length;
  const titles = present.length - table.length;
  const coverage = titles > 0 && !header.certain ? 0.5 : 1 - (0.3 * titles) / present.length;
  if (rare && !(regular >= 0.85 && isConvincing(table, header, rare))) return 0;
  return regular * coverage * meanCellScore(table) * (header.certain ? 1 : 0.95);
}

function syntaxes(delimiter: string, text: string, options: ReadOptions): Syntax[] {
  const singles = text.includes(`${delimiter}'`) || text.includes(`${delimiter} '`) || /^'/m.test(text);
  const quotes = options.quote !== undefined ? [options.quote] : singles ? ['"', "'"] : ['"'];
  return quotes.flatMap((quote) => {
    const escapes = options.escape ? [options.escape] : quote && text.includes(`\\${quote}`) ? [quote, "\\"] : [quote];
    const plain = escapes.map((escape): Syntax => ({ delimiter, quote, escape }));
    return delimiter === " " && /^ | {2}/m.test(text)
      ? [...plain.map((it) => ({ ...it, aligned: true })), ...plain]
      : plain;
  });
}

function checkOptions({ delimiter, quote, escape, headerLine }: ReadOptions): void {
  const refuse = (message: string): never => {
    throw new IntakeError("invalid_option", message);
  };
  if (delimiter !== undefined && !/^[^\r\n"]+$/.test(delimiter)) refuse(`${quoted(delimiter)} cannot be a delimiter.`);
  if (quote !== undefined && (!/^[!-~]?$/.test(quote) || quote === delimiter)) {
    refuse(`${quoted(quote)} cannot be a quote. Give one ASCII character, or "" for none.`);
  }
  if (escape !== undefined && escape !== "\\" && escape !== (quote ?? '"')) {
    refuse(`${quoted(escape)} cannot be an escape. Give the quote character or a backslash.`);
  }
  if (headerLine !== undefined && !(Number.isInteger(headerLine) && headerLine > 0))
    refuse("The header line counts from 1.");
}

/** Chooses the syntax under which the head makes the best table. `firstLine` is the line that `head` begins on. */
export function sniff(head: Buffer, firstLine: number, options: ReadOptions & HeaderOptions): Reading {
  checkOptions(options);
  const text = head.toString();
  const read = (syntax: Syntax, belief: number): Reading => {
    const rows = readHead(head, firstLine, syntax, options.headerLine ?? 0);
    const header = findHeader(rows, options);
    return {
      syntax,
      rows,
      header,
      score: belief * scoreTable(rows, header, belief < COMMON ? syntax.delimiter : undefined),
    };
  };
  // The Table's own headers outweigh any look of the cells.
  const better = (a: Reading, b: Reading): Reading =>
    (b.score > 0 || (b.header.matches > 1 && DELIMITERS[b.syntax.delimiter] >= COMMON)) &&
    (b.header.matches - a.header.matches || b.score - a.score) > 0
      ? b
      : a;
  const bestWith = (delimiter: string, belief: number): Reading => {
    const best = syntaxes(delimiter, text, options)
      .map((syntax) => read(syntax, belief))
      .reduce(better);
    // Some programs never quote, so that a cell may simply begin with a quote.
    if (options.quote !== undefined || delimiter === "," || best.rows.filter((row) => row.broken).length < 3)
      return best;
    return better(best, read({ delimiter, quote: "", escape: "" }, belief * 0.9));
  };
  if (options.delimiter !== undefined) return bestWith(options.delimiter, 1);

  let best = oneColumn(text, (delimiter) => read(syntaxes(delimiter, text, options)[0], 0));
  const typedLines = best.score > ONE_COLUMN * 0.9;
  for (const [delimiter, belief] of Object.entries(DELIMITERS)) {
    // Where every pipe is doubled, the pair is the delimiter, and not two with an empty cell between them.
    const onlyDoubled =
      delimiter + delimiter in DELIMITERS && !text.replaceAll(delimiter + delimiter, "").includes(delimiter);
    if (!text.includes(delimiter) || onlyDoubled || (belief < COMMON && (typedLines || belief <= best.score))) continue;
    best = better(best, bestWith(delimiter, belief));
  }
  return best;
}

/** Reads each line as one cell: with a comma where that splits nothing, else with a delimiter that the head lacks. */
function oneColumn(text: string, read: (delimiter: string) => Reading): Reading {
  const absent = ["\t", "|", "\x1f"].find((delimiter) => !text.includes(delimiter)) ?? "\x1e";
  let reading = read(text.includes(",") ? absent : ",");
  if (
    text.includes(",") &&
    reading.rows.slice(0, 5).every(({ cells }) => !cells[0]?.includes(",") || text.includes(`"${cells[0]}"`))
  ) {
    const withComma = read(",");
    if (withComma.rows.every(({ cells }) => cells.length < 2)) reading = withComma;
  }
  const present = reading.rows.filter((row) => row.broken || row.cells.some(isFilled));
  const whole = present.filter((row) => !row.broken);
  return { ...reading, score: (ONE_COLUMN * meanCellScore(whole) * whole.length) / Math.max(1, present.length) };
}
