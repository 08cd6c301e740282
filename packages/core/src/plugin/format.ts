import type { Sink } from "../sink/sink.js";
import type { Target } from "../sink/target.js";
import type { WriteOptions } from "../sink/write-options.js";
import type { ByteSource, RandomAccess } from "../source/input.js";
import type { Limits } from "../source/limits.js";
import type { RecordEntry } from "../source/listed-records.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Layout, Records, Want } from "../source/source.js";
import type { TextCursor } from "../source/text-cursor.js";
import type { TextLine } from "../source/text-lines.js";

/** The file that a Format reads, already fetched and unpacked. What is opened through it is closed when `read` ends. */
export interface FormatInput {
  /** The name in messages. */
  name: string;
  options: ReadOptions;
  limits: Limits;
  bytes: ByteSource;
  /** Up to 4,096 bytes from its start. None where reading starts in the middle. */
  first: Uint8Array;
  /** @internal How many bytes have been unzipped from the outermost file, at any depth. */
  unpacked: { bytes: number };
  /** The file's lines in batches, decoded from its encoding. */
  lines(): AsyncIterable<TextLine[]>;
  /** The file's text as UTF-8 bytes, for a Format that does its own scanning. An encoding that the user names comes before the one that the file has `declared`. */
  text(declared?: string): Promise<TextCursor>;
  /** For a Format whose index is at its end. A stream or a download is copied aside first. */
  randomAccess(): Promise<RandomAccess>;
  /** Reads a file that lies inside this one, in whatever Format it has. */
  readInner(bytes: ByteSource): AsyncIterable<Records>;
}

/** Reads the records in some text, whose first line is `line`. */
export type RawReader = (raw: string, line: number) => RecordEntry[];

/** Turns bytes into records, or rows into bytes. */
export interface Format {
  /** What a Layout's `format` calls it. */
  name: string;
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /**
   * Whether a file's first bytes, given as one character each, show that it is in this Format. That wins over the file's
   * name. Text comes as UTF-8, with no byte order mark.
   */
  signature?(start: string): boolean;
  /** Every file has the signature, so one that only has the extension is in some other Format. */
  binary?: boolean;
  /** It only holds other files, so a `format` option is about those. */
  archive?: boolean;
  /** A weaker sign, which counts only where neither a signature nor the name tells. */
  resembles?(start: string, extension: string): boolean;
  /** Whether `read` can start in the middle of such a file, given `want.layout` and `want.range`. */
  canSeek?(layout: Layout): boolean;
  read?(file: FormatInput, want: Want): AsyncIterable<Records>;
  /**
   * For a replay: gives a function that reads the records in one quarantined record's `raw` text, which a person may have
   * edited. Without it, only edits of the record's cells count.
   */
  rawReader?(layout: Layout): Promise<RawReader> | RawReader;
  write?(target: Target, options: WriteOptions): Sink<object>;
}
