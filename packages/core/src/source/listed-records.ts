import type { Origin, Problem } from "../rejection/rejection.js";
import type { SkippedLines } from "../rejection/report.js";
import { toJson } from "../rejection/wording.js";
import type { Footer } from "./findings.js";
import { objectMaker } from "./object-maker.js";
import { countSkipped } from "./skipped-lines.js";
import type { Carried, Layout, Position, RawRecord, Records } from "./source.js";

/** One record for `listRecords`. */
export interface RecordEntry {
  /** The line, row or position that a person would look for, from 1. */
  line: number;
  /** The cells in the order of the layout's `headers` or, where it has none, by key. Absent if they could not be read. */
  cells?: readonly unknown[] | RawRecord;
  /** The record's text for the quarantine. By default it is the cells as JSON. */
  raw?: string;
  /** The offset of its first byte, in a file that has bytes. */
  byte?: number;
  /** Its exact bytes, where they are not valid text. */
  rawBase64?: string;
  /** What is wrong with it, if it must go straight to the quarantine. */
  damage?: Problem;
  /** What the line seems to be, where the damage is `footer`. */
  footer?: Footer;
  /** @internal */
  carried?: Carried;
}

/**
 * Builds a batch from plain values, for a Source that has no need of the fast lane. `passed` is the lines that hold no
 * record, or only their number.
 */
export function listRecords(
  layout: Layout,
  entries: readonly RecordEntry[],
  passed: number | SkippedLines[] = 0,
): Records {
  const skips =
    typeof passed === "number" ? { skipped: passed } : { skipped: countSkipped(passed), skippedLines: passed };
  const { headers = [] } = layout;
  const end: Position = { byte: 0, line: (entries.at(-1)?.line ?? 0) + 1 };
  const cell = (record: number, column: number): unknown => {
    const { cells } = entries[record];
    if (Array.isArray(cells)) return cells[column];
    return cells && Object.hasOwn(cells, headers[column]) ? (cells as RawRecord)[headers[column]] : undefined;
  };
  const object = (record: number): RawRecord => {
    const { cells = {} } = entries[record];
    return Array.isArray(cells) ? recordOf(headers, cells) : (cells as RawRecord);
  };
  const origin = (record: number): Origin => {
    const { line, byte, raw, rawBase64, cells } = entries[record];
    return { line, byte, rawBase64, raw: raw ?? toJson(cells) ?? "", record: cells && object(record) };
  };
  const damaged = entries.flatMap(({ damage, footer }, record) =>
    damage ? [{ record, stage: "read", errors: [damage], ...(footer && { footer }) }] : [],
  );
  const [line, carried] = [(i: number) => entries[i].line, (i: number) => entries[i].carried];
  return { layout, length: entries.length, end, damaged, ...skips, cell, object, carried, origin, line };
}

const makers = new WeakMap<readonly string[], ReturnType<typeof objectMaker>>();

/** Cells by header. A cell past the last header is named for its place, so that it is not lost. */
export function recordOf(headers: readonly string[], cells: readonly unknown[]): RawRecord {
  let make = makers.get(headers);
  if (!make) {
    make = objectMaker(headers);
    makers.set(headers, make);
  }
  const record = make(cells);
  for (let column = headers.length; column < cells.length; column++) {
    if (cells[column] != null && cells[column] !== "") record[`_column${column + 1}`] = cells[column];
  }
  return record;
}
