import { latin1Text, utf8Text } from "../bytes/bytes.js";
import { sniff } from "../detect/dialect/sniff.js";
import { describeTable, hasRecordsAbove } from "../detect/header.js";
import { IntakeError } from "../rejection/error.js";
import { afterLastLine, afterLineEnd, countLines, lineEnd } from "../scan/lines.js";
import type { Limits } from "../source/limits.js";
import { recordTooLarge, tooManyColumns } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Dialect, Layout, RecordShape, Want } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { refuseWrongFile } from "../source/wrong-file.js";

export interface CsvLayout extends Layout {
  headers: string[];
  dialect: Dialect;
  body: RecordShape;
}

const LEAST_LINES = 4;

/** The head, cut at a line end. It grows where lines are so long that it would hold too few. */
async function readHead(cursor: TextCursor, limits: Limits, headerLine = 0): Promise<Uint8Array> {
  for (let size = HEAD_BYTES; ; size *= 4) {
    const { bytes, final } = await cursor.peek(size);
    if (size === HEAD_BYTES) refuseWrongFile(cursor.name, bytes, final);
    if (final) return bytes;
    const head = bytes.subarray(0, afterLastLine(bytes));
    const lines = countLines(head);
    if (bytes.length - head.length > limits.recordBytes)
      throw recordTooLarge(cursor.name, lines + 1, limits.recordBytes);
    if (lines >= headerLine + LEAST_LINES || (lines > 0 && size >= limits.recordBytes)) return head;
  }
}

/** Settles a delimited file's layout from its head, and leaves the cursor at the first record. */
export async function openCsv(
  cursor: TextCursor,
  options: ReadOptions,
  limits: Limits,
  want: Want,
): Promise<{ layout: CsvLayout; line: number; skipped: number }> {
  let head = await readHead(cursor, limits, options.headerLine);
  let firstLine = 1;
  const announced = /^"?sep=(.)"?[,;\t]*(?:[\r\n]|$)/i.exec(utf8Text(head, 0, 256))?.[1];
  if (announced) {
    const length = afterLineEnd(head, lineEnd(head, 0));
    head = head.subarray(length);
    cursor.skip(length);
    firstLine++;
  }

  const given = { ...options, delimiter: options.delimiter ?? announced, scoreHeader: want.scoreHeader };
  const { syntax, rows, header } = sniff(head, firstLine, given);
  const row = rows.find(({ line }) => line === header.row?.line);
  if (!row && options.headerLine) {
    throw new IntakeError(
      "no_header",
      `${cursor.name}:${options.headerLine}: this line is empty, or no record starts on it.`,
    );
  }
  const broken = rows.find((it) => it.broken);
  if (broken && (!row || (broken.line < row.line && !header.certain))) {
    const message = `${cursor.name}:${broken.line}: a quote in the first record never closes. Close it, or name the right --quote.`;
    throw new IntakeError("no_header", message);
  }
  if (!row || /^[\s,;|]*$/.test(latin1Text(head)))
    throw new IntakeError("empty_file", `${cursor.name} is empty: it has only blank rows.`);
  if (row.cells.length > limits.columns) {
    throw new IntakeError(
      "too_many_columns",
      `${cursor.name}:${row.line} ${tooManyColumns(row.cells.length, limits.columns)}`,
    );
  }
  if (!header.headerless && !cursor.isText(head.subarray(row.start, row.end))) {
    const { code, message } = cursor.notText();
    throw new IntakeError(code, `${cursor.name}:${row.line}: ${message}`);
  }

  const dialect: Dialect = { ...syntax, headerLine: header.headerless ? null : row.line };
  const layout = {
    source: cursor.name,
    format: "csv",
    dialect,
    encoding: cursor.encoding,
    ...describeTable(rows, header),
  } as CsvLayout;
  if (header.matches > 0 && !options.headerLine && hasRecordsAbove(rows, row, layout.body)) {
    throw new IntakeError(
      "records_above_header",
      `${cursor.name}:${row.line}: this is the header, but the lines above it look like records. ` +
        `Move it to the top or, to skip them, give --header-line ${row.line}.`,
    );
  }
  cursor.skip(header.headerless ? row.start : row.end);
  return { layout, line: header.headerless ? row.line : row.endLine, skipped: row.line - 1 };
}
