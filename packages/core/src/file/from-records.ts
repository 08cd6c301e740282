import { isPlainObject } from "../cell/parse-json.js";
import { toJson } from "../rejection/wording.js";
import { listRecords, type RecordEntry } from "../source/listed-records.js";
import { notAnObject } from "../source/not-an-object.js";
import type { Layout, Source } from "../source/source.js";
import { inspectable } from "./inspectable.js";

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
  return inspectable({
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
  });
}
