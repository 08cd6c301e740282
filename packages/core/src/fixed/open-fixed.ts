import type { Top } from "../csv/read-scans.js";
import { type FoundHeader, findHeader } from "../detect/header/find.js";
import { headerOptions, openTableAt, rulesOf, type TableRequest } from "../detect/open-table.js";
import { isBlank, isGap, isTyped } from "../fate/cells.js";
import { fitOf } from "../fate/fit.js";
import { firstLinesOf, type LineRules, type TableLayout, type TextRow } from "../fate/lines.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import { type CharacterRange, type Findings, mergeFindings } from "../source/findings.js";
import { isHeaderRecord, trailerOf } from "./batch-records.js";
import { lineLengthOf } from "./line-length.js";
import { cut, rejoin } from "./splitter.js";

/** One of a file's first lines, and its offsets. */
export interface HeadLine {
  line: number;
  endLine: number;
  start: number;
  end: number;
  raw: string;
}

export interface FixedColumns {
  at: CharacterRange[];
  /** The Table's names for them. Without these, the header gives the names. */
  names?: string[];
  findings?: Findings;
}

type Row = HeadLine & TextRow;

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A Table's file has no header unless an option says so, or a line names most of its columns. */
function headerOf(rows: readonly Row[], { names }: FixedColumns, { options, want }: TableRequest): FoundHeader {
  const given = headerOptions(options, want);
  const found = findHeader(rows, given);
  if (!names || given.header !== undefined || given.headerLine) return found;
  return found.matches > 1 && found.matches * 2 >= names.length && !found.headerless
    ? found
    : findHeader(rows, { header: false });
}

/** A column's name over another column shows that the file is no longer laid out as the Table says. */
function refuseMoved({ raw, line }: HeadLine, { at, names = [] }: FixedColumns, source: string): void {
  const cells = cut(raw, at);
  const words = new Set([...raw.split(/ {2,}/), ...cells].map(letters));
  const moved = names.findIndex((name, i) => words.has(letters(name)) && letters(cells[i]) !== letters(name));
  if (moved < 0) return;
  const message =
    `${source}:${line}: the header ${quote(names[moved])} is not at characters ${at[moved].join(" to ")}, so the ` +
    "columns have moved. Correct each column's at in the Table, or draft it again.";
  throw new IntakeError("columns_moved", message);
}

/** Settles the table in a file of fixed width, whose first lines are given. They are the `whole` file, or only its head. */
export function openFixed(
  lines: readonly HeadLine[],
  whole: boolean,
  columns: FixedColumns,
  request: TableRequest,
): { table: LineRules; top: Top; matches: number; line: number } {
  const { options, want, layout: known } = request;
  const { at, names } = columns;
  const all = lines.map((line): Row => ({ ...line, cells: rejoin(line.raw, cut(line.raw, at)) }));
  const texts = lines.map(({ raw }) => raw).filter((raw) => raw.trim() !== "");
  const hasTrailer = whole ? !!trailerOf(texts, () => texts.length - 2, want.totals) : !!want.totals;
  const opensBatch =
    lines[0].raw === texts[0] &&
    isHeaderRecord(texts[0], texts.slice(1), hasTrailer && whole) &&
    headerOf(all, columns, request).matches < 2;
  const rows = all.slice(Number(opensBatch));
  let found = headerOf(rows, columns, request);
  if (!found.row)
    throw new IntakeError(
      "no_header",
      `${known.source} has nothing in its columns${options.headerLine ? ` on line ${options.headerLine}` : ""}.`,
    );
  let opened = openTableAt(rows, found, request);
  // A header that was pinned and is not there must not cost the first record.
  if (
    names &&
    !options.headerLine &&
    found.matches === 0 &&
    !found.headerless &&
    fitOf(found.row.cells, opened.layout.body).fits > fitOf(found.row.cells, opened.layout.body).misfits
  ) {
    found = { ...found, headerless: true };
    opened = openTableAt(rows, found, request);
  }
  if (names && !found.headerless) refuseMoved(all[opened.line - 1], columns, known.source);

  const { body, headerless } = opened.layout;
  const headers = names ?? opened.layout.headers;
  const ranges = at.slice(0, headers.length);
  const shapes = headers.map((_, i) => body.columns[i] ?? { kind: "empty" as const, filled: false });
  const records = rows
    .slice(opened.top.length, hasTrailer && whole ? rows.findLastIndex(({ cells }) => !isBlank(cells)) : undefined)
    .filter(({ cells }) => !isGap(cells));
  const lineLength = lineLengthOf(
    records.map(({ raw }) => raw),
    ranges,
    isTyped(shapes[shapes.length - 1].kind),
  );
  const pins: Findings = {
    columnPins: Object.fromEntries(headers.map((header, i) => [header, { at: ranges[i] }])),
    ...(!headerless && { pins: { headerRows: body.headerRows?.length ?? 1 } }),
  };
  const layout: TableLayout = {
    ...opened.layout,
    headers,
    ...(names && !headerless && { headerCells: all[opened.line - 1].cells }),
    at: ranges,
    lineLength,
    body: { ...body, columns: shapes, spare: 0 },
    findings: mergeFindings(mergeFindings(columns.findings, opened.layout.findings ?? {}), pins),
  };
  const fates = opensBatch ? [{ skip: "header" as const }, ...opened.top] : opened.top;
  return {
    table: rulesOf(layout, options, want),
    top: { rows: all, fates, firstLines: firstLinesOf(all) },
    matches: found.matches,
    line: opened.line,
  };
}
