import { lineEnd } from "../scan/lines.js";
import type { Limits } from "../source/limits.js";
import type { Records, Want } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { refuseWrongFile } from "../source/wrong-file.js";
import { namesPath } from "./choose-records.js";
import { membersAt } from "./members.js";
import { readJsonl } from "./read-jsonl.js";
import { readValues } from "./read-values.js";
import { opens } from "./records.js";
import { OPEN_ARRAY, OPEN_OBJECT, Splitter, valueEnd } from "./splitter.js";
import { readObject } from "./unwrap.js";

export { readJsonl };

const isVisible = (byte: number): boolean => byte > 0x20;

/** Whether the first line is a value by itself and more lines follow, as in JSONL that was saved as `.json`. */
function startsAsJsonl(head: Uint8Array, start: number): boolean {
  const stop = lineEnd(head, start);
  return valueEnd(head.subarray(0, stop + 1), start).stop <= stop && head.subarray(stop).some(isVisible);
}

/** Whether an array starts with a plain value, as a record does and no list of records. */
function startsWithCell(head: Uint8Array, start: number): boolean {
  const [first] = membersAt(head, { start, line: 1 });
  return !!first && !opens(head[first.start]);
}

/** Reads the records of an array, be it the whole file or wrapped in an object. */
export async function* readJson(cursor: TextCursor, limits: Limits, want: Want): AsyncIterable<Records> {
  if (want.layout) return yield* readJsonl(cursor, limits, want);
  const head = await cursor.peek(HEAD_BYTES);
  refuseWrongFile(cursor.name, head.bytes, head.final);
  const asItIs = want.records !== undefined && namesPath(want.records, "");
  const start = head.bytes.findIndex(isVisible);
  if (head.bytes[start] === OPEN_OBJECT) {
    if (startsAsJsonl(head.bytes, start)) return yield* readJsonl(cursor, limits, want);
    if (!asItIs) return yield* readObject(cursor, limits, want);
  }
  if (head.bytes[start] === OPEN_ARRAY && startsWithCell(head.bytes, start) && startsAsJsonl(head.bytes, start))
    return yield* readJsonl(cursor, limits, want);
  const findings = asItIs ? { pins: { records: "." } } : undefined;
  yield* readValues(
    cursor,
    { source: cursor.name, format: "json", typed: true, findings },
    new Splitter(),
    limits,
    want,
  );
}
