import { nextTurn } from "#platform";
import { latin1Text, utf8Text } from "../bytes/bytes.js";
import type { ScannedRow } from "../detect/dialect/scan-head.js";
import { checkOptions, sniff } from "../detect/dialect/sniff.js";
import type { Explained } from "../detect/explain.js";
import { isCertain } from "../detect/header/find.js";
import { headerOptions, type OpenTable, openFirstTable, type TableRequest } from "../detect/open-table.js";
import type { TextRow } from "../fate/lines.js";
import { IntakeError } from "../rejection/error.js";
import { afterLastLine, afterLineEnd, countLines, lineEnd } from "../scan/lines.js";
import type { Syntax } from "../scan/syntax.js";
import type { Limits } from "../source/limits.js";
import { recordTooLarge } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Dialect, Layout, RecordShape } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { refuseWrongFile } from "../source/wrong-file.js";

export interface CsvLayout extends Layout {
  headers: string[];
  dialect: Dialect;
  body: RecordShape;
}

/** The top of a delimited file. The cursor is at the start of `bytes`. */
export interface CsvHead {
  bytes: Uint8Array;
  /** 2 where a `sep=` line has been passed. */
  firstLine: number;
  syntax: Syntax;
  rows: ScannedRow[];
  request: TableRequest;
  table: OpenTable;
}

const LEAST_LINES = 4;

/** The head, cut at a line end. It grows where lines are so long that it would hold too few. */
export async function readHead(cursor: TextCursor, limits: Limits, headerLine = 0): Promise<Uint8Array> {
  for (let size = HEAD_BYTES; ; size *= 4) {
    const { bytes, final } = await cursor.peek(size);
    if (size === HEAD_BYTES) refuseWrongFile(cursor.name, bytes, final, cursor.encoding);
    if (final) return bytes;
    const head = bytes.subarray(0, afterLastLine(bytes));
    const lines = countLines(head);
    if (bytes.length - head.length > limits.recordBytes)
      throw recordTooLarge(cursor.name, lines + 1, limits.recordBytes);
    if (lines >= headerLine + LEAST_LINES || (lines > 0 && size >= limits.recordBytes)) return head;
  }
}

/**
 * R quotes its names and its row names, each of which is different, and leaves numbers bare. Between commas, a record
 * that is one cell long may have a decimal comma instead, so there the row names must count from 1.
 */
function hasRowNames(
  head: Uint8Array,
  { quote, delimiter }: Syntax,
  header: TextRow,
  records: readonly TextRow[],
): boolean {
  const textOf = (row: TextRow): string => utf8Text(head, (row as ScannedRow).start, (row as ScannedRow).end);
  const names = records.map(({ cells }) => cells[0]);
  const hasBareCell = (row: TextRow): boolean => textOf(row).split(quote).length <= 2 * row.cells.length;
  const counts = names.every((name, i) => name === String(i + 1));
  const quoted = quote !== "" && [header, ...records].every((row) => textOf(row).startsWith(quote));
  return quoted && new Set(names).size === names.length && records.some(hasBareCell) && (counts || delimiter !== ",");
}

/** Settles how a delimited file is written, and its first table. */
export async function openCsv(
  cursor: TextCursor,
  options: ReadOptions,
  limits: Limits,
  want: Explained,
): Promise<CsvHead> {
  checkOptions(options);
  let bytes = await readHead(cursor, limits, options.headerLine);
  let firstLine = 1;
  const announced = /^"?sep=(.)"?[,;\t]*(?:[\r\n]|$)/i.exec(utf8Text(bytes, 0, 256))?.[1];
  if (announced) {
    const length = afterLineEnd(bytes, lineEnd(bytes, 0));
    bytes = bytes.subarray(length);
    cursor.skip(length);
    firstLine++;
  }

  const given = { ...options, ...headerOptions(options, want), delimiter: options.delimiter ?? announced };
  const reading = sniff(bytes, firstLine, given);
  // Finding the dialect and then the table are each a noticeable pause in a page.
  await nextTurn();
  const { syntax, rows, header } = reading;
  const row = rows.find(({ line }) => line === header.row?.line);
  if (!row && options.headerLine) {
    throw new IntakeError(
      "no_header",
      `${cursor.name}:${options.headerLine}: this line is empty, or no record starts on it.`,
    );
  }
  const broken = rows.find((it) => it.broken);
  if (broken && (!row || (broken.line < row.line && !isCertain(header)))) {
    const message = `${cursor.name}:${broken.line}: a quote in the first record never closes. Close it, or name the right \`quote\`.`;
    throw new IntakeError("no_header", message);
  }
  if (!row || /^[\s,;|]*$/.test(latin1Text(bytes)))
    throw new IntakeError("empty_file", `${cursor.name} is empty: it has only blank rows.`);
  if (row.end - row.start > limits.recordBytes) throw recordTooLarge(cursor.name, row.line, limits.recordBytes);
  if (!header.headerless && !cursor.isText(bytes.subarray(row.start, row.end))) {
    const { code, message } = cursor.notText(bytes.subarray(row.start, row.end));
    throw new IntakeError(code, `${cursor.name}:${row.line}: ${message}`);
  }

  const findings = want.explain && { guesses: want.explain.dialectGuesses(reading, given) };
  const request: TableRequest = {
    layout: { source: cursor.name, format: "csv", encoding: cursor.encoding, findings },
    placed: (headerLine) => ({ dialect: { ...syntax, headerLine } }),
    options,
    want,
  };
  const table = openFirstTable(rows, header, { ...request, hasRowNames: (...it) => hasRowNames(bytes, syntax, ...it) });
  return { bytes, firstLine, syntax, rows, request, table };
}
