import { isPlainObject } from "../cell/parse-json.js";
import { unguard } from "../csv/formula.js";
import { IntakeError } from "../rejection/error.js";
import { loadEncoding } from "../source/feed.js";
import { listRecords } from "../source/listed-records.js";
import type { Layout, RawRecord, Records, Source, Want } from "../source/source.js";
import { QUARANTINE_VERSION, type QuarantineEntry } from "./entry.js";
import { type Restored, type RestoreOptions, restore } from "./restore.js";
import { entryFromSheet, sheetText } from "./sheet.js";

/** Options for `fromQuarantine`. */
export interface ReplayOptions {
  /** The encoding of the original file, for records that were rejected as invalid text. */
  encoding?: string;
  /** The run has only the Table, so records that a program's later stage rejected stay in quarantine. */
  tableOnly?: boolean;
}

function checked(entry: unknown, place: string): QuarantineEntry {
  const { _version, _source, _line, _raw, _errors, _layout, _record } = (entry ?? {}) as Partial<QuarantineEntry>;
  if (typeof _version === "number" && _version > QUARANTINE_VERSION) {
    throw new IntakeError(
      "bad_quarantine",
      `${place}: a newer Intake wrote this quarantine (format ${_version}). Upgrade to replay it.`,
    );
  }
  const texts = typeof _source === "string" && typeof _raw === "string" && typeof _line === "number";
  if (_version && texts && Array.isArray(_errors) && isPlainObject(_layout) && (!_record || isPlainObject(_record))) {
    return entry as QuarantineEntry;
  }
  throw new IntakeError(
    "bad_quarantine",
    `${place}: this is not a quarantine entry. Edit only _record or _raw, or in a sheet the original columns.`,
  );
}

function entryAt(stored: Records, record: number): QuarantineEntry {
  const { source, headers, format } = stored.layout;
  const place = `${source}:${stored.line(record)}`;
  const damage = stored.damaged.find((it) => it.record === record && it.errors[0].code !== "merged_records");
  if (damage) throw new IntakeError("bad_quarantine", `${place}: ${damage.errors[0].message}`);
  if (!headers) return checked(stored.object(record), place);
  const plain = format === "csv" ? unguard : (text: string) => text;
  const row: RawRecord = Object.fromEntries(
    headers.map((header, column) => [plain(header), plain(sheetText(stored.cell(record, column)))]),
  );
  return checked(entryFromSheet(row), place);
}

function layoutOf({ _source, _layout: { spare = 0, ...stored } }: QuarantineEntry): Layout {
  return { spellings: {}, ...stored, source: _source, body: { columns: [], spare } };
}

/** Whether the command could have made this rejection: it reads, validates and writes, and has no other stage. */
const isTableOnly = ({ _stage, _parts = [] }: QuarantineEntry): boolean =>
  ["read", "validate", "write"].includes(_stage) && _parts.every((part) => !/(?:^|\/)[#>]/.test(part));

function keptBack(entry: QuarantineEntry): Restored {
  const { _line: line, _byte: byte, _raw: raw, _record: record, _stage: stage } = entry;
  const message = `A program's stage "${stage}" rejected this record, and the command has only the Table. Replay it in that program, with fromQuarantine().`;
  const errors = [...entry._errors.filter(({ code }) => code !== "needs_program"), { code: "needs_program", message }];
  return { origin: { line, byte, raw, record }, damage: { stage, errors } };
}

function batchOf(layout: Layout, items: (Restored & { entry: QuarantineEntry })[], stored: Records): Records {
  const listed = listRecords(
    layout,
    items.map(({ origin }) => ({ line: origin.line, cells: origin.record })),
  );
  return {
    ...listed,
    end: stored.end,
    damaged: items.flatMap(({ damage }, record) => (damage ? [{ record, ...damage }] : [])),
    origin: (record) => items[record].origin,
    replay: {
      parts: (record) => items[record].entry._parts,
      duplicates: (record) => items[record].entry._errors.filter(({ code }) => code === "duplicate"),
    },
  };
}

async function restoreOptions({ encoding }: ReplayOptions, want: Want): Promise<RestoreOptions> {
  const name = encoding ?? want.encoding;
  if (!name) return { footers: want.footers };
  const iconv = await loadEncoding(name);
  return { footers: want.footers, decode: (bytes) => iconv.decode(bytes, name) };
}

/** Turns a Source of stored entries into one of the records that they hold, each with its own file's layout. */
export function replaySource(file: Source, options: ReplayOptions): Source {
  return {
    paths: file.paths,
    async *open(want) {
      const restoring = await restoreOptions(options, want);
      const scoreHeader = (cells: string[]): number => Number(cells.includes("_entry"));
      let current: { key: string; layout: Layout } | undefined;
      for await (const stored of file.open({ signal: want.signal, footers: false, scoreHeader })) {
        let items: Parameters<typeof batchOf>[1] = [];
        for (let record = 0; record < stored.length; record++) {
          const entry = entryAt(stored, record);
          const key = JSON.stringify([entry._source, entry._layout]);
          if (key !== current?.key) {
            if (current && items.length > 0) yield batchOf(current.layout, items, stored);
            current = { key, layout: layoutOf(entry) };
            items = [];
          }
          const restored =
            options.tableOnly && !isTableOnly(entry) ? [keptBack(entry)] : restore(entry, current.layout, restoring);
          for (const item of restored) items.push({ ...item, entry });
        }
        if (current && items.length > 0) yield batchOf(current.layout, items, stored);
      }
    },
  };
}
