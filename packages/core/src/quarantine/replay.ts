import { isIgnored } from "../fate/lines.js";
import type { Feed } from "../load/feed.js";
import type { Force } from "../load/force.js";
import { formatCalled } from "../plugin/registry.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import type { SkippedLines } from "../rejection/report.js";
import { wholeDecoder } from "../source/encoding.js";
import { limitsOf } from "../source/limits.js";
import { listRecords } from "../source/listed-records.js";
import { noteSkipped } from "../source/skipped-lines.js";
import { filesOf, type Layout, type Records, type Source, type Want } from "../source/source.js";
import type { QuarantineEntry } from "./entry.js";
import { type OwnFeed, ownFeed } from "./own-feed.js";
import { type Restored, scanAll } from "./raw-text.js";
import { type RestoreOptions, restore, untouched } from "./restore.js";
import { sheetText } from "./sheet.js";
import type { Edited } from "./sheet-edits.js";
import { storedEntry } from "./stored.js";

/** Options for `fromQuarantine`. */
export interface ReplayOptions {
  /** The encoding of the original file, for records that were rejected as invalid text. */
  encoding?: string;
  /** Higher limits, for JSON records that were rejected as too deep or too wide. */
  limits?: Partial<RestoreOptions["limits"]>;
  /**
   * Takes the lines that were held back as totals, notes, short records or records above the header for records: all of
   * them, or those that stood on these lines of their file.
   */
  asRecords?: boolean | readonly number[];
  /** The run has only the Table, so records that a program's later stage rejected stay in quarantine. */
  tableOnly?: boolean;
  /** The run only looks at the rows. It is no repeat of an earlier replay, and does not use the quarantine up. */
  preview?: boolean;
  /** Lifts guards, as the run's does. Here `repeat` also replays a quarantine again, and `shrink` replaces an output that has rows. */
  force?: Force;
}

/** A local quarantine, with the `_timestamp` and `_source` of its first entry. No edit changes those. */
export interface StoredQuarantine {
  path: string;
  timestamp: string;
  source: string;
}

/** The records of one or more quarantines. */
export interface ReplaySource extends Source {
  options: ReplayOptions;
  /** The feed to load its records with, given the run's own. */
  ownFeed(given: Feed, signal: AbortSignal): Promise<OwnFeed>;
  /** The names of those that are no local file, and so have nothing beside them. */
  adrift(): string[];
  /** Each local file that has an entry. */
  quarantines(signal: AbortSignal): Promise<StoredQuarantine[]>;
}

export const isReplay = (source: Source): source is ReplaySource => "quarantines" in source;

export const keysUnknown = (quarantine: string): Problem => ({
  code: "keys_unknown",
  message: `${quarantine} has no .keys file beside it, so unique was not checked against the first run's rows.`,
});

type Item = Restored & Edited;

function layoutOf({ _source, _layout: { spare = 0, ...stored } }: QuarantineEntry): Layout {
  return { spellings: {}, ...stored, source: _source, body: { columns: [], spare } };
}

/** Whether the command could have made this rejection: it reads, validates and writes, and has no other stage. */
const isTableOnly = ({ _stage, _parts = [] }: QuarantineEntry): boolean =>
  ["read", "validate", "write"].includes(_stage) && _parts.every((part) => !/(?:^|\/)[#>]/.test(part));

function needsProgram({ _stage: stage, _errors: errors }: QuarantineEntry): Restored["damage"] {
  const message =
    `A program's stage "${stage}" rejected this record, and the command has only the Table. ` +
    "Replay it in that program, with fromQuarantine().";
  return {
    stage,
    errors: [...errors.filter(({ code }) => code !== "needs_program"), { code: "needs_program", message }],
  };
}

/** The records of some entries. One that must stay in quarantine takes its edits along. */
function itemsOf(all: readonly Edited[], layout: Layout, options: ReplayOptions & RestoreOptions): Item[] {
  const plain = options.read
    ? []
    : untouched(
        all.map(({ entry }) => entry),
        layout,
      );
  const items: Item[] = [];
  for (const [i, { entry, doubt, unasked }] of all.entries()) {
    const doubted = doubt && { stage: entry._stage, errors: [doubt] };
    const kept = options.tableOnly && !isTableOnly(entry) ? needsProgram(entry) : doubted;
    const known = plain[i];
    for (const { origin, damage } of known ? [known] : restore(entry, layout, options)) {
      items.push({ entry, unasked, origin, damage: kept ?? damage });
    }
  }
  return items;
}

function unaskedEdits({ unasked = [], origin: { line } }: Item): (Problem & { line: number })[] {
  const message = "This cell was changed, though it had no error. Check that a person did it, and not the spreadsheet.";
  return unasked.map((column) => ({ code: "cell_edited", column, message, line }));
}

/** A record's cells as text, in the order of the headers. */
const textsOf = ({ record = {} }: Origin, { headers = [] }: Layout): string[] =>
  headers.map((header) => (Object.hasOwn(record, header) ? sheetText(record[header]) : ""));

function batchOf(layout: Layout, all: Item[], stored: Records, want: Want): Records {
  const skipped: SkippedLines[] = [];
  const items = all.filter(({ origin }) => {
    const ignored = want.ignoreLines && !layout.typed && isIgnored(textsOf(origin, layout), want);
    if (ignored) noteSkipped(skipped, origin.line, origin.line, "ignored");
    return !ignored;
  });
  const listed = items.map(({ origin, entry }) => ({
    line: origin.line,
    cells: origin.record,
    carried: entry._carried,
  }));
  const records = listRecords(layout, listed, skipped);
  return {
    ...records,
    spans: scanAll(
      items.map(({ origin, damage }) => (damage ? "" : origin.raw)),
      layout,
    ),
    // With spans, a stage takes the object for its own.
    object: (record) => ({ ...records.object(record) }),
    end: stored.end,
    damaged: items.flatMap(({ damage }, record) => (damage ? [{ record, ...damage }] : [])),
    warnings: items.flatMap(unaskedEdits),
    origin: (record) => items[record].origin,
    replay: {
      timestamp: all[0].entry._timestamp,
      parts: (record) => items[record].entry._parts,
      duplicates: (record) => items[record].entry._errors.filter(({ code }) => code === "duplicate"),
    },
  };
}

async function restoreOptions({ encoding, limits }: ReplayOptions, want: Want): Promise<RestoreOptions> {
  const options = { footers: want.footers, exact: want.exactNumbers, limits: limitsOf({ limits }) };
  const name = encoding ?? want.encoding;
  if (!name) return options;
  return { ...options, decode: await wholeDecoder(name) };
}

function openStored(file: Source, signal: AbortSignal): AsyncIterable<Records> {
  return file.open({
    signal,
    footers: false,
    accepts: () => true,
    isText: () => false,
    scoreHeader: (cells) => Number(cells.includes("_entry")),
  });
}

/** Whether two entries are of one file and one run. */
const areAlike = (a: QuarantineEntry, b: QuarantineEntry): boolean =>
  a._source === b._source &&
  a._timestamp === b._timestamp &&
  (a._layout === b._layout || JSON.stringify(a._layout) === JSON.stringify(b._layout));

async function* replayed(file: Source, given: ReplayOptions, want: Want): AsyncIterable<Records> {
  const options = { ...given, ...(await restoreOptions(given, want)) };
  let current: { first: QuarantineEntry; layout: Layout } | undefined;
  for await (const stored of openStored(file, want.signal)) {
    const all = Array.from({ length: stored.length }, (_, record) => storedEntry(stored, record));
    for (let from = 0, to = 0; from < all.length; from = to) {
      const { entry } = all[from];
      while (to < all.length && areAlike(all[to].entry, entry)) to++;
      if (!current || !areAlike(current.first, entry)) {
        current = { first: entry, layout: layoutOf(entry) };
        const { layout } = current;
        options.read = await formatCalled(layout.format, "read")?.rawReader?.(layout);
        options.accepts = (origin) => !!want.accepts?.(textsOf(origin, layout), layout);
      }
      yield batchOf(current.layout, itemsOf(all.slice(from, to), current.layout, options), stored, want);
    }
  }
}

async function firstEntry(file: Source, signal: AbortSignal): Promise<QuarantineEntry | undefined> {
  for await (const stored of openStored(file, signal)) {
    if (stored.length > 0) return storedEntry(stored, 0).entry;
  }
  return undefined;
}

/** A pipe has a path too, but can be read only once. */
const localPath = ({ bytes }: Source): string | undefined => (bytes?.seekable ? bytes.path : undefined);

/** Turns a Source of stored entries into one of the records that they hold, each with its own file's layout. */
export function replaySource(file: Source, options: ReplayOptions): ReplaySource {
  return {
    paths: file.paths,
    options,
    ownFeed(given, signal) {
      const isStream = filesOf(file).some(({ bytes }) => bytes?.discard || (bytes?.path && !bytes.seekable));
      // A copy of this Source may give only some of its records.
      return ownFeed(isStream ? undefined : this, given, signal);
    },
    open: (want) => replayed(file, options, want),
    adrift: () => filesOf(file).flatMap((one) => (localPath(one) ? [] : [one.bytes?.name ?? "The quarantine"])),
    async quarantines(signal) {
      const found = [];
      for (const one of filesOf(file)) {
        const path = localPath(one);
        const entry = path && (await firstEntry(one, signal));
        if (entry) found.push({ path, timestamp: entry._timestamp, source: entry._source });
      }
      return found;
    },
  };
}
