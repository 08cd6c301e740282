import { latin1Text, utf8Text } from "../bytes/bytes.js";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import type { Problem, Rejection } from "../rejection/rejection.js";
import type { Limits } from "../source/limits.js";
import { tooManyColumns } from "../source/limits.js";
import { notAnObject } from "../source/not-an-object.js";
import type { Layout, Position, RawRecord, Records } from "../source/source.js";
import { rawOf, type TextCursor } from "../source/text-cursor.js";
import { FlatShape } from "./flat-shape.js";

/** Where one JSON value lies in a batch's bytes, and the line that it starts on. */
export interface Extent {
  start: number;
  stop: number;
  line: number;
}

export const QUOTE = 0x22;
export const BACKSLASH = 0x5c;
export const opens = (byte: number): boolean => byte === 0x7b || byte === 0x5b;
export const closes = (byte: number): boolean => byte === 0x7d || byte === 0x5d;

function isDeeperThan(limit: number, bytes: Uint8Array, start: number, stop: number): boolean {
  for (let i = start, depth = 0; i < stop; i++) {
    const byte = bytes[i];
    if (byte === QUOTE) for (i++; i < stop && bytes[i] !== QUOTE; ) i += bytes[i] === BACKSLASH ? 2 : 1;
    else if (closes(byte)) depth--;
    else if (opens(byte) && ++depth > limit) return true;
  }
  return false;
}

function parseRecord(
  bytes: Uint8Array,
  { start, stop }: Extent,
  limits: Limits,
  exact: boolean | undefined,
  fail: (problem: Problem) => undefined,
) {
  const length = stop - start;
  if (length > 2 * limits.jsonDepth && isDeeperThan(limits.jsonDepth, bytes, start, stop)) {
    const message = `This record nests deeper than ${limits.jsonDepth} levels. If that is right, raise \`limits.jsonDepth\`.`;
    return fail({ code: "too_deep", message });
  }
  let value: unknown;
  try {
    value = parseJson(utf8Text(bytes, start, stop), exact);
  } catch (error) {
    // The parser's own message may quote the record, which can be private.
    const at = /position (\d+)/.exec((error as Error).message)?.[1];
    return fail({
      code: "invalid_json",
      message: `This is not valid JSON${at ? ` at character ${Number(at) + 1}` : ""}.`,
    });
  }
  if (!isPlainObject(value)) return fail(notAnObject(value));
  const keys = length > 4 * limits.columns ? Object.keys(value).length : 0;
  if (keys <= limits.columns) return value;
  return fail({ code: "too_many_columns", message: `This record ${tooManyColumns(keys, limits.columns)}` });
}

/** For each file: the shape that its records have lately had, and how many were tried. */
const shapes = new WeakMap<Layout, { shape: FlatShape | undefined; tries: number }>();
const MOST_TRIES = 8;
const LEAST_RECORDS = 50;

/** Keeps a shape while it reads most records, and gives up on a file that has no steady one. */
function learnShape(layout: Layout, objects: readonly (RawRecord | undefined)[], hits: number): void {
  if (objects.length < LEAST_RECORDS || hits * 2 > objects.length) return;
  const tries = (shapes.get(layout)?.tries ?? 0) + 1;
  const last = objects.at(-1);
  shapes.set(layout, { shape: last && tries <= MOST_TRIES ? FlatShape.of(last) : undefined, tries });
}

export interface JsonBatch {
  layout: Layout;
  bytes: Uint8Array;
  /** The offset of `bytes` in the file. */
  offset: number;
  extents: Extent[];
  end: Position;
  skipped: number;
  /** Numbers keep the digits that they were written with. */
  exact: boolean | undefined;
}

/** Parses each value of a batch. One that is broken, or is no object, costs that record. */
export function jsonRecords(batch: JsonBatch, limits: Limits, text: Pick<TextCursor, "isText" | "notText">): Records {
  const { layout, bytes, offset, extents, end, skipped, exact } = batch;
  const allText = text.isText(bytes.subarray(0, extents.at(-1)?.stop ?? 0));
  const damaged: Rejection[] = [];
  const objects: (RawRecord | undefined)[] = [];
  const fail = (problem: Problem): undefined =>
    void damaged.push({ record: objects.length, stage: "read", errors: [problem] });
  const shape = shapes.get(layout)?.shape;
  const latin1 = shape ? latin1Text(bytes) : "";
  let hits = 0;
  for (const extent of extents) {
    const valid = allText || text.isText(bytes.subarray(extent.start, extent.stop));
    const flat = valid ? shape?.read(latin1, extent.start, extent.stop, exact) : undefined;
    if (flat) hits++;
    objects.push(
      flat ??
        (valid
          ? parseRecord(bytes, extent, limits, exact, fail)
          : fail(text.notText(bytes.subarray(extent.start, extent.stop)))),
    );
  }
  learnShape(layout, objects, hits);
  return {
    layout,
    length: extents.length,
    end,
    damaged,
    skipped,
    cell: () => undefined,
    object: (record) => objects[record] ?? {},
    line: (record) => extents[record].line,
    origin(record) {
      const { start, stop, line } = extents[record];
      const raw = rawOf(bytes.subarray(start, stop));
      // It is parsed again, because a stage may have changed the object that it was given.
      return {
        line,
        byte: offset + start,
        ...raw,
        record: objects[record] && (parseJson(raw.raw, exact) as RawRecord),
      };
    },
  };
}
