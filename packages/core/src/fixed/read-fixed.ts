import { readHead } from "../csv/layout.js";
import { readCsv } from "../csv/read-csv.js";
import { readScans, type Top } from "../csv/read-scans.js";
import { textOf } from "../csv/splitter.js";
import { regularRows, tableRows } from "../detect/dialect/rivals.js";
import { checkOptions, sniff } from "../detect/dialect/sniff.js";
import { headerOptions, rulesOf } from "../detect/open-table.js";
import { isBlank, isValue, isWord } from "../fate/cells.js";
import type { LineRules, TableLayout } from "../fate/lines.js";
import type { FormatInput } from "../plugin/format.js";
import { IntakeError } from "../rejection/error.js";
import { counted } from "../rejection/wording.js";
import { type Doubt, type Findings, mergeFindings } from "../source/findings.js";
import type { Layout, Range, Records, Want } from "../source/source.js";
import type { TextCursor } from "../source/text-cursor.js";
import { type FoundColumns, findColumns } from "./find-columns.js";
import { lengthOf } from "./line-length.js";
import { type FixedColumns, type HeadLine, openFixed } from "./open-fixed.js";
import { cut, fixedSplitter } from "./splitter.js";

export { rawReaderOf } from "./splitter.js";

const SAMPLE_LINES = 300;
/** A line that is shorter may well be one code. */
const SHORTEST_RECORD = 20;

function firstLines(head: Uint8Array, count: number): { lines: HeadLine[]; all: boolean } {
  const found = fixedSplitter({}).scan(head, { final: true });
  const lines = Array.from({ length: Math.min(count, found.count) }, (_, i) => {
    const [start, end] = [found.starts[i], found.starts[i + 1] ?? found.next];
    return { line: i + 1, endLine: i + 2, start, end, raw: textOf(found, i) };
  });
  return { lines, all: found.count <= count };
}

function findingsOf({ at, rule, lines }: FoundColumns): Findings {
  const shown = rule === "ruled" ? "A ruled line marks the columns" : "Spaces part the columns in the same places";
  const because = `${shown}, in ${counted(lines, "line")}.`;
  const text =
    "The columns' places were found from the spaces between them. Two columns with no space between them are read as " +
    "one. Check each at against the file's specification.";
  const doubts = rule === "lined_up" ? [{ code: "fixed_columns", text, answers: [] }] : [];
  return { guesses: [{ subject: "fixed columns", answer: at.length, rule, because }], doubts };
}

/** Equally long lines of one cell, with digits and more in them, may be columns that touch. */
function touchingColumns(texts: readonly string[]): Doubt | undefined {
  const records = texts.slice(1, -1);
  const length = lengthOf(records[0] ?? "");
  const isRecord = (text: string): boolean =>
    lengthOf(text) === length && /\d{3}/.test(text) && (isWord(text) || /^\d+$/.test(text));
  if (
    length < SHORTEST_RECORD ||
    !records.every(isRecord) ||
    records.every((text) => /^[\da-f-]*[a-f][\da-f-]*$/i.test(text))
  )
    return undefined;
  const text =
    `The lines have ${length} characters each, and no spaces part them into columns. If the file is of fixed width, ` +
    "write a field for each column, and give it its places in the Table, such as at: [1, 5].";
  return { code: "fixed_width", text, answers: [] };
}

/** Whether a delimiter reads the file at least as well as the columns that line up, and how many of the Table's it names. */
function asDelimited(
  head: Uint8Array,
  texts: readonly string[],
  found: FoundColumns | undefined,
  file: FormatInput,
  want: Want,
) {
  const reading = sniff(head, 1, { ...file.options, ...headerOptions(file.options, want) });
  const { delimiter } = reading.syntax;
  const regular = regularRows(reading);
  const split = (regular[0]?.cells.length ?? 0) > 1;
  const inValues = (text: string): boolean =>
    cut(text, found?.at ?? []).every((cell) => !cell.includes(delimiter) || isValue(cell));
  // A cell with a space in it, or an empty one, shifts the cells of a line that is split at spaces.
  const irregular = tableRows(reading).filter((row) => !regular.includes(row) && !isBlank(row.cells));
  const fitsColumns = ({ line }: { line: number }): boolean =>
    cut(texts[line - 1] ?? "", found?.at ?? []).filter(Boolean).length > 1;
  const wins = delimiter === " " ? !irregular.some(fitsColumns) : !texts.every(inValues);
  return { wins: split && wins, split, matches: reading.header.matches };
}

async function* readTable(
  cursor: TextCursor,
  table: LineRules,
  from: Top | Range,
  file: FormatInput,
): AsyncGenerator<Records> {
  const { layout } = table;
  const splitter = fixedSplitter(layout);
  const other = yield* readScans({ cursor, layout, splitter, recordBytes: file.limits.recordBytes }, table, from);
  if (other)
    throw new IntakeError(
      "several_tables",
      `${file.name}:${other.line}: another table starts here. Split the file there.`,
    );
}

async function* withDoubt(batches: AsyncIterable<Records>, doubt: Doubt | undefined): AsyncGenerator<Records> {
  let layout: Layout | undefined;
  for await (const records of batches) {
    layout ??= { ...records.layout, findings: mergeFindings(records.layout.findings, { doubts: doubt && [doubt] }) };
    yield { ...records, layout };
  }
}

/** Whether the columns cut through a word of the header, which then heads one column of text. */
function cutsHeader({ headerCells, headers, headerless }: TableLayout, text: string): boolean {
  const first = (headerCells ?? headers)[0];
  return !headerless && first !== "" && text.trim().split(" ")[0].length > first.length;
}

function tableColumns(columns: NonNullable<Want["at"]>): FixedColumns {
  const sorted = columns.toSorted((a, b) => a.at[0] - b.at[0]);
  return { at: sorted.map(({ at }) => at), names: sorted.map(({ header }) => header) };
}

/** Reads lines that are cut at the Table's places, or where their columns line up. Other text is read as delimited. */
export async function* readFixed(file: FormatInput, want: Want): AsyncGenerator<Records> {
  const { name, options, limits } = file;
  const cursor = await file.text();
  if (want.layout && !want.layout.at) return yield* readCsv(cursor, options, limits, want);
  if (want.layout) {
    const table = rulesOf(want.layout as TableLayout, options, want);
    return yield* readTable(cursor, table, want.range ?? { start: { byte: 0, line: 1 } }, file);
  }
  checkOptions(options);
  const head = await readHead(cursor, limits, options.headerLine);
  const { lines, all } = firstLines(head, SAMPLE_LINES + (options.headerLine ?? 0));
  const request = {
    layout: { source: name, format: "fixed", encoding: cursor.encoding },
    options,
    want,
  };
  const open = (columns: FixedColumns) => openFixed(lines, all, columns, request);
  if (want.at) {
    const { table, top } = open(tableColumns(want.at));
    return yield* readTable(cursor, table, top, file);
  }

  const texts = lines.map(({ raw }) => raw);
  const named = options.format === "fixed" || options.format === "fwf";
  const found =
    options.delimiter === undefined || named ? findColumns(texts.slice((options.headerLine ?? 1) - 1)) : undefined;
  const delimited = asDelimited(head, texts, found, file, want);
  const opened = found && (named || !delimited.wins) ? open({ at: found.at, findings: findingsOf(found) }) : undefined;
  const fits = !want.scoreHeader || (opened?.matches ?? 0) > delimited.matches;
  // A Table with no places was written for the file as it reads with a delimiter, unless it names more columns this way.
  if (opened && (named || (fits && !cutsHeader(opened.table.layout, texts[opened.line - 1]))))
    return yield* readTable(cursor, opened.table, opened.top, file);
  const doubt = delimited.split ? undefined : touchingColumns(texts.filter(Boolean));
  yield* withDoubt(readCsv(cursor, options, limits, want), doubt);
}
