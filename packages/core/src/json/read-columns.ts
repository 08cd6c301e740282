import { concatBytes, utf8Bytes } from "../bytes/bytes.js";
import { IntakeError } from "../rejection/error.js";
import { counted, quote } from "../rejection/wording.js";
import { countLines } from "../scan/lines.js";
import { type Limits, tooManyColumns } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { BATCH_BYTES, HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { membersAt } from "./members.js";
import { type Extent, jsonRecords, KEY_PREFIX } from "./records.js";
import { columnsOf } from "./shapes.js";
import { isList, type JsonObject } from "./wrapper.js";

const CLOSE = utf8Bytes("}");

/** Each record takes an item from every list, so the lists cannot be streamed. */
export function columnsTooLarge(name: string, { recordBytes }: Limits): IntakeError {
  const message = `${name} has a list for each column, so it is read whole, and it is longer than ${counted(recordBytes, "byte")}. Save it as JSONL, or raise \`limits.recordBytes\`.`;
  return new IntakeError("record_too_large", message);
}

/** Nothing says which record has lost its item, so every one after it could be wrong. */
function outOfStep(name: string, line: number, fault: string): IntakeError {
  const fix = "Mend the file or, if the whole object is one record, set `records` to `.`.";
  return new IntakeError("uneven_columns", `${name}:${line}: ${fault}, so the columns cannot be paired up. ${fix}`);
}

function refuseUneven(name: string, object: JsonObject, limits: Limits): void {
  const columns = columnsOf(object);
  if (object.count > Math.min(limits.columns, object.keys.length))
    throw new IntakeError(
      "too_many_columns",
      `${name} ${tooManyColumns(object.count, Math.min(limits.columns, object.keys.length))}`,
    );
  const [[firstHeader, first]] = columns;
  const seen = new Set<string>();
  for (const [header, { count, line }] of columns) {
    if (seen.has(header)) throw outOfStep(name, line, `the column ${quote(header)} is there twice`);
    seen.add(header);
    const lengths = `the column ${quote(header)} has ${counted(count, "item")} and ${quote(firstHeader)} has ${first.count}`;
    if (count !== first.count) throw outOfStep(name, line, lengths);
  }
}

/**
 * Reads an object that has a list for each column, from the bytes of the whole file. Each record is spelt as an object,
 * which is the text that a quarantine keeps. Its line is that of its item in the first column.
 */
export function* readColumns(
  cursor: TextCursor,
  bytes: Uint8Array,
  object: JsonObject,
  layout: Layout,
  limits: Limits,
  want: Want,
): Generator<Records> {
  refuseUneven(cursor.name, object, limits);
  const columns = columnsOf(object).map(([header, column], i) => ({
    header,
    prefix: utf8Bytes(`${i === 0 && isList(column) ? "{" : ","}${JSON.stringify(header)}:`),
    items: membersAt(bytes, column),
  }));
  const nextRecord = (): Extent | undefined => {
    const items = columns.map((column): Extent | undefined => column.items.next().value);
    const [first] = items;
    const odd = items.findIndex((item) => !item !== !first || item?.key?.join() !== first?.key?.join());
    if (odd >= 0)
      throw outOfStep(
        cursor.name,
        items[odd]?.line ?? object.line,
        `the column ${quote(columns[odd].header)} has other items than the first`,
      );
    if (!first) return undefined;
    const cells = columns.flatMap(({ prefix }, i) => [prefix, bytes.subarray(items[i]?.start, items[i]?.stop)]);
    return {
      ...first,
      key: undefined,
      spelt: concatBytes([...(first.key ? [KEY_PREFIX, first.key] : []), ...cells, CLOSE]),
    };
  };

  const { offset } = cursor;
  const last = { byte: offset + bytes.length, line: countLines(bytes) + 1 };
  cursor.skip(bytes.length);
  let next = nextRecord();
  let room = HEAD_BYTES;
  do {
    const extents: Extent[] = [];
    for (; next && room > 0; next = nextRecord()) {
      extents.push(next);
      room -= next.spelt?.length ?? 0;
    }
    const end = next ? { byte: offset + next.start, line: next.line } : last;
    const batch = { layout, bytes, offset, extents, end, skipped: 0, exact: want.exactNumbers };
    yield { ...jsonRecords(batch, limits, cursor), size: cursor.size };
    room = BATCH_BYTES;
  } while (next);
}
