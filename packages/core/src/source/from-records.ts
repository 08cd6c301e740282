import { isPlainObject } from "../cell/parse-json.js";
import { quote, toJson } from "../rejection/wording.js";
import { listRecords, type RecordEntry } from "./listed-records.js";
import type { Layout, Source } from "./source.js";

/** Options for `fromRecords`. */
export interface RecordsOptions {
  /** The name in messages and in the quarantine. */
  name?: string;
  /** Treats values as JSON does: strings are not trimmed, and "" is not null. By default strings are read as cells. */
  typed?: boolean;
}

const BATCH = 1000;

/** Reads objects from an array, a generator or an object stream. A record's line is its position, from 1. */
export function fromRecords(records: Iterable<object> | AsyncIterable<object>, options: RecordsOptions = {}): Source {
  return {
    async *open() {
      const layout: Layout = { source: options.name ?? "records", format: "records", typed: options.typed };
      let entries: RecordEntry[] = [];
      let line = 0;
      for await (const record of records) {
        line++;
        // The copy protects the batch from a generator that fills one object again and again.
        if (isPlainObject(record)) entries.push({ line, cells: { ...record } });
        else entries.push({ line, raw: toJson(record), damage: notAnObject(record) });
        if (entries.length < BATCH) continue;
        yield listRecords(layout, entries);
        entries = [];
      }
      if (entries.length > 0) yield listRecords(layout, entries);
    },
  };
}

export function notAnObject(value: unknown): { code: string; message: string } {
  const found = Array.isArray(value) ? "an array" : value == null ? quote(value) : `a ${typeof value}`;
  return { code: "not_an_object", message: `A record must be an object, and this is ${found}.` };
}
