import { type FormatInput, IntakeError, type Records, type Want } from "@intake/core";
import { BATCH_BYTES, recordTooLarge } from "@intake/core/formats";
import { utf8Text } from "@intake/core/reading";
import type { SheetRow } from "../grid/row.js";
import { fileTable } from "../grid/sheet-table.js";
import { declaredEncoding } from "../xml/declared-encoding.js";
import { PageRows } from "./rows.js";

const CHARSET = /<meta\s[^<>]*charset\s*=\s*["']?([\w.:-]+)/i;
/** A page shows within this many rows whether it is a table. */
const FIRST_ROWS = 200;
const DEEPEST = 1000;

async function* pageRows(file: FormatInput, page: PageRows): AsyncGenerator<SheetRow[]> {
  const { name, limits } = file;
  const cursor = await file.text(declaredEncoding(file.first, CHARSET));
  for (let line = 1; ; ) {
    const { bytes, final } = await cursor.peek(BATCH_BYTES);
    // A stretch ends before its last character, which may not be whole.
    const whole = final
      ? bytes
      : bytes.subarray(0, bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80) || bytes.length);
    const rows = page.write(utf8Text(whole));
    if (!cursor.isText(whole) && (rows.length > 0 || page.isInTable)) {
      const { code, message } = cursor.notText(whole);
      throw new IntakeError(code, `${name}: ${message.replace("This line", "Its text")}`);
    }
    line = rows.at(-1)?.line ?? line;
    if (page.sinceRow > limits.recordBytes) throw recordTooLarge(name, line, limits.recordBytes);
    if (page.depth > DEEPEST)
      throw new IntakeError("too_deep", `${name} has more than ${DEEPEST} tags that never close.`);
    cursor.skip(whole.length);
    yield rows;
    if (final) return;
  }
}

/** Whether rows are a table of data, and not the boxes of a page's layout: one names a column, or two in turn have several cells. */
function holdsTable(rows: readonly SheetRow[], { scoreHeader }: Want): boolean {
  const texts = rows.map(({ values }) => Object.values(values) as string[]);
  return texts.some((cells, i) => scoreHeader?.(cells) || (cells.length > 1 && texts[i + 1]?.length > 1));
}

async function* tableRows(file: FormatInput, want: Want): AsyncGenerator<SheetRow[]> {
  const page = new PageRows();
  const chunks = pageRows(file, page);
  const first: SheetRow[] = [];
  for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
    for (const row of next.value) first.push(row);
    if (first.length >= FIRST_ROWS) break;
  }
  if (page.hasPasswordField || !holdsTable(first.slice(0, FIRST_ROWS), want)) {
    const message = `${file.name} is an HTML page, not a table. A download may have failed, or asked for a login.`;
    throw new IntakeError("wrong_format", message);
  }
  yield first;
  yield* chunks;
  if (page.isInTable)
    throw new IntakeError(
      "cut_short",
      `${file.name}: its HTML table never closes. The file is cut short, or lacks a </table>.`,
    );
}

/** Reads an HTML table as a spreadsheet does, since many a report that is named .xls is one. */
export function readHtml(file: FormatInput, want: Want): AsyncIterable<Records> {
  return fileTable(tableRows(file, want), "html", file, want);
}
