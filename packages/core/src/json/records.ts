import { scanFlat } from "#lane";
import { concatBytes, utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import type { Problem, Rejection } from "../rejection/rejection.js";
import { counted } from "../rejection/wording.js";
import type { Limits } from "../source/limits.js";
import { tooManyColumns } from "../source/limits.js";
import { recordOf } from "../source/listed-records.js";
import { notAnObject } from "../source/not-an-object.js";
import type { Layout, Position, RawRecord, Records } from "../source/source.js";
import { rawOf, type TextCursor } from "../source/text-cursor.js";

/** Where one JSON value lies in a batch's bytes, and the line that it starts on. */
export interface Extent {
  start: number;
  stop: number;
  line: number;
  /** The key that it stands under, in its quotes, where that is a part of its record. */
  key?: Uint8Array;
  /** The record's text, where the file does not have it in one piece. */
  spelt?: Uint8Array;
}

/** The Layout of records that are lists. */
export interface ListLayout extends Layout {
  /** Many leave out their last cells, so a short one has lost nothing. */
  readonly ragged?: boolean;
}

export const QUOTE = 0x22;
export const BACKSLASH = 0x5c;
export const opens = (byte: number): boolean => byte === 0x7b || byte === 0x5b;
export const closes = (byte: number): boolean => byte === 0x7d || byte === 0x5d;

/** A record's key goes into its text as the column `_key`, so that a quarantine keeps it. */
export const KEY_PREFIX: Uint8Array = utf8Bytes('{"_key":');

function withKey(key: Uint8Array, value: Uint8Array): Uint8Array {
  if (value[0] !== 0x7b) return concatBytes([key, utf8Bytes(":"), value]);
  const rest = value.subarray(1);
  return concatBytes([KEY_PREFIX, key, utf8Bytes(rest.find((byte) => byte > 0x20) === 0x7d ? "" : ","), rest]);
}

function isDeeperThan(limit: number, bytes: Uint8Array, start: number, stop: number): boolean {
  for (let i = start, depth = 0; i < stop; i++) {
    const byte = bytes[i];
    if (byte === QUOTE) for (i++; i < stop && bytes[i] !== QUOTE; ) i += bytes[i] === BACKSLASH ? 2 : 1;
    else if (closes(byte)) depth--;
    else if (opens(byte) && ++depth > limit) return true;
  }
  return false;
}

type Fail = (problem: Problem) => undefined;
type Span = Pick<Extent, "start" | "stop">;

/** Gives undefined, after a call of `fail`, for a value that cannot be read. */
function parseValue(
  bytes: Uint8Array,
  { start, stop }: Span,
  limits: Limits,
  exact: boolean | undefined,
  fail: Fail,
): unknown {
  const length = stop - start;
  if (length > 2 * limits.jsonDepth && isDeeperThan(limits.jsonDepth, bytes, start, stop)) {
    const message = `This record nests deeper than ${limits.jsonDepth} levels. If that is right, raise \`limits.jsonDepth\`.`;
    return fail({ code: "too_deep", message });
  }
  try {
    return parseJson(utf8Text(bytes, start, stop), exact);
  } catch (error) {
    // The parser's own message may quote the record, which can be private.
    const at = /position (\d+)/.exec((error as Error).message)?.[1];
    return fail({
      code: "invalid_json",
      message: `This is not valid JSON${at ? ` at character ${Number(at) + 1}` : ""}.`,
    });
  }
}

function asObject(value: unknown, length: number, limits: Limits, fail: Fail): RawRecord | undefined {
  if (!isPlainObject(value)) return fail(notAnObject(value));
  const keys = length > 4 * limits.columns ? Object.keys(value).length : 0;
  if (keys <= limits.columns) return value;
  return fail({ code: "too_many_columns", message: `This record ${tooManyColumns(keys, limits.columns)}` });
}

/** What is wrong with a record that must be a list with a cell for each header. */
function listFault(value: unknown, width: number): Problem | undefined {
  if (!Array.isArray(value))
    return { code: "not_an_object", message: "The records of this file are lists, and this is none." };
  const counts = `This record has ${counted(value.length, "cell")}, and the header has ${width}.`;
  if (value.length < width) return { code: "short_record", message: `${counts} Add a null for each that it lacks.` };
  const isOver = value.slice(width).some((cell) => cell !== null && cell !== "");
  return isOver ? { code: "too_many_cells", message: `${counts} Remove the spare ones, or name them.` } : undefined;
}

const KEY_TAKEN = {
  code: "ambiguous_column",
  column: "_key",
  message: 'This record has a "_key" of its own, which is not the key that it stands under. Rename it.',
};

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

/** Parses each value of a batch. One that is broken, or is no record, costs only itself. */
export function jsonRecords(batch: JsonBatch, limits: Limits, text: Pick<TextCursor, "isText" | "notText">): Records {
  const { layout, bytes, offset, extents, end, skipped, exact } = batch;
  const { headers, ragged } = layout as ListLayout;
  const isWhole = !extents[0]?.key && !extents[0]?.spelt;
  const allText = isWhole && text.isText(bytes.subarray(0, extents.at(-1)?.stop ?? 0));
  const damaged: Rejection[] = [];
  const warnings: Records["warnings"] = [];
  const objects: (RawRecord | undefined)[] = [];
  const fail: Fail = (problem) => void damaged.push({ record: objects.length, stage: "read", errors: [problem] });
  const textOf = ({ start, stop, key, spelt }: Extent): Uint8Array =>
    spelt ?? (key ? withKey(key, bytes.subarray(start, stop)) : bytes.subarray(start, stop));

  const fromList = (value: unknown, names: string[], line: number): RawRecord | undefined => {
    const fault = listFault(value, names.length);
    if (ragged && fault?.code === "short_record") warnings.push({ ...fault, line });
    else if (fault) fail(fault);
    return Array.isArray(value) ? recordOf(names, value) : undefined;
  };
  const parse = (extent: Extent): RawRecord | undefined => {
    const { key, start, line } = extent;
    const [own, span] = isWhole ? [bytes, extent] : spanned(textOf(extent));
    if (!allText && !text.isText(textOf(extent))) return fail(text.notText(textOf(extent)));
    // A keyed value that is no object has no place for its key, and is judged by itself.
    const value =
      key && bytes[start] !== 0x7b
        ? parseValue(bytes, extent, limits, exact, fail)
        : parseValue(own, span, limits, exact, fail);
    if (value === undefined) return undefined;
    if (headers) return fromList(value, headers, line);
    const object = asObject(value, span.stop - span.start, limits, fail);
    return object && key && String(object._key) !== JSON.parse(utf8Text(key)) ? fail(KEY_TAKEN) : object;
  };

  const flat = allText && !headers ? scanFlat?.(batch, limits.columns) : undefined;
  for (const extent of extents) objects.push(flat?.widths[objects.length] ? undefined : parse(extent));
  const isFlat = (record: number): boolean => !!flat?.widths[record];
  const object = (record: number): RawRecord => {
    if (isFlat(record)) objects[record] ??= flat?.object(record);
    return objects[record] ?? {};
  };
  return {
    layout,
    length: extents.length,
    end,
    damaged,
    warnings,
    skipped,
    cell: (record, column) => (headers && column < headers.length ? objects[record]?.[headers[column]] : undefined),
    object: Object.assign(object, { flat }),
    line: (record) => extents[record].line,
    origin(record) {
      const { start, line } = extents[record];
      const raw = rawOf(textOf(extents[record]));
      // It is parsed again, because a stage may have changed the object that it was given.
      const value = isFlat(record) || objects[record] ? parseJson(raw.raw, exact) : undefined;
      const cells = headers && Array.isArray(value) ? recordOf(headers, value) : (value as RawRecord | undefined);
      return { line, byte: offset + start, ...raw, record: cells };
    },
  };
}

const spanned = (bytes: Uint8Array): [Uint8Array, Span] => [bytes, { start: 0, stop: bytes.length }];
