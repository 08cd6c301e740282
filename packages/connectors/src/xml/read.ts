import { type FormatInput, IntakeError, listRecords, type RawRecord, type Records, type Want } from "@intake/core";
import { BATCH_BYTES, HEAD_BYTES, rawOf, recordTooLarge, type TextCursor } from "@intake/core/formats";
import { latin1Text, refuseWrongFile, tooManyColumns } from "@intake/core/reading";
import { CellReader, TooDeep } from "./cells.js";
import type { Column } from "./columns.js";
import { declaredEncoding } from "./declared-encoding.js";
import { RecordPlace } from "./locate.js";
import { Outline } from "./outline.js";
import { type Extent, rawReader, type XmlLayout } from "./records.js";
import { XmlScanner } from "./scanner.js";
import { DocumentWalk } from "./walk.js";

export { rawReader };

const DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)/;
/** Excel 2003's, and OpenDocument's flat one. */
const WORKBOOK = /<(?:\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet|<office:document\s/;

/** Rejects the records that are not valid text, or have too many cells. */
function screen(extents: Extent[], bytes: Uint8Array, cursor: TextCursor, { limits }: FormatInput): void {
  const allText = cursor.isText(bytes.subarray(extents[0]?.start ?? 0, extents.at(-1)?.stop ?? 0));
  for (const extent of extents) {
    const { start, stop, cells } = extent;
    const count = cells && stop - start > 4 * limits.columns ? Object.keys(cells).length : 0;
    if (!allText && !cursor.isText(bytes.subarray(start, stop))) {
      extent.cells = undefined;
      extent.damage = cursor.notText(bytes.subarray(start, stop));
    } else if (count > limits.columns)
      extent.damage = { code: "too_many_columns", message: `This record ${tooManyColumns(count, limits.columns)}` };
  }
}

function batchOf(layout: XmlLayout, columns: Column, extents: Extent[], bytes: Uint8Array, offset: number): Records {
  return {
    ...listRecords(layout, extents),
    origin(record) {
      const { start, stop, line, cells } = extents[record];
      const raw = rawOf(bytes.subarray(start, stop));
      // It is read again, because a stage may have changed the object that it was given.
      const again = cells && (rawReader(layout, columns)(raw.raw, line)[0].cells ?? cells);
      return { line, byte: offset + start, ...raw, record: again as RawRecord | undefined };
    },
  };
}

async function* batches(file: FormatInput, cursor: TextCursor, want: Want): AsyncGenerator<Records> {
  const { name, limits } = file;
  const place = await RecordPlace.find(file, cursor, want);
  const { layout, columns } = place.settle();
  const walk = new DocumentWalk(
    name,
    place,
    new Outline(limits.jsonDepth),
    new CellReader(layout, columns, limits.jsonDepth),
  );
  const open: string[] = [];
  for (let [size, count] = [HEAD_BYTES, 0]; ; ) {
    const { bytes, final } = await cursor.peek(size);
    const xml = new XmlScanner(bytes, open);
    const extents = walk.records(xml, final);
    const large = extents.find(({ start, stop }) => stop - start > limits.recordBytes);
    if (large || (xml.at === 0 && !final && size > limits.recordBytes))
      throw recordTooLarge(name, large?.line ?? walk.line, limits.recordBytes);
    count += extents.length;
    screen(extents, bytes, cursor, file);
    const { offset } = cursor;
    cursor.skip(xml.at);
    if (extents.length > 0 || final) {
      const warnings = final ? place.judge(walk.outline, count) : undefined;
      const end = { byte: cursor.offset, line: walk.line };
      yield { ...batchOf(layout, columns, extents, bytes, offset), end, size: cursor.size, warnings };
    }
    if (final) return;
    size = xml.at === 0 ? Math.min(size * 4, limits.recordBytes + 2) : count > 0 ? BATCH_BYTES : HEAD_BYTES;
  }
}

/** Reads the repeated element of an XML document as records, without holding the document. */
export async function* readXml(file: FormatInput, want: Want): AsyncGenerator<Records> {
  const { name, limits } = file;
  const cursor = await file.text(declaredEncoding(file.first, DECLARATION));
  const { bytes, final } = await cursor.peek(4096);
  const start = latin1Text(bytes);
  if (!/^\s*</.test(start)) {
    refuseWrongFile(name, bytes, final);
    throw new IntakeError("wrong_format", `${name} is not XML. If it is CSV, add \`format: "csv"\`.`);
  }
  if (WORKBOOK.test(start))
    throw new IntakeError("wrong_format", `${name} is a workbook in a flat XML format. Save it as .xlsx or CSV.`);
  try {
    yield* batches(file, cursor, want);
  } catch (cause) {
    if (!(cause instanceof TooDeep)) throw cause;
    const message = `${name} nests deeper than ${limits.jsonDepth} levels. If that is right, raise \`limits.jsonDepth\`.`;
    throw new IntakeError("too_deep", message);
  }
}
