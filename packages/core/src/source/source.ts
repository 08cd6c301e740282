import type { CellKind } from "../cell/kind.js";
import type { Spelling } from "../cell/spelling.js";
import type { Origin, Problem, Rejection } from "../rejection/rejection.js";
import type { Heading, SkippedLines } from "../rejection/report.js";
import type { FlatRecords, Spans } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";
import type { CellPins, CharacterRange, Findings, Footer, LayoutPins } from "./findings.js";
import type { ByteSource } from "./input.js";

/** A record before validation: its cells by header. */
export type RawRecord = Record<string, unknown>;

/** A place between two records. */
export interface Position {
  /** The offset of the next byte to read. It is 0 in a source that has no bytes. */
  byte: number;
  /** The line that the byte is on, from 1. */
  line: number;
}

/** The records that start at or after `start` and before the byte `end`. */
export interface Range {
  start: Position;
  end?: number;
}

/** How a delimited file is written. */
export interface Dialect extends Syntax {
  /** Null where the file has no header. */
  headerLine: number | null;
}

/** What the head shows of a column, by which totals, footers and merged records are told from data. */
export interface ColumnShape {
  kind: CellKind;
  /** Every record has a value here. */
  filled: boolean;
  /** Some of its numbers may be negative. */
  signed?: boolean;
}

/** How many characters the lines of a fixed-width file have. */
export interface LineLength {
  /** What nearly all of them have, where they agree. A longer line is damaged. */
  usual?: number;
  /** A shorter line is damaged too, if it has at least this many. */
  shortFrom?: number;
  /** Where they do not agree: the end of the last column, which no line may pass. */
  most?: number;
}

/** All that was settled from the head of one file. It is JSON, so that shards, checkpoints and replay can reuse it. */
export interface Layout {
  /** The name in messages and in the quarantine. It holds no password. */
  readonly source: string;
  /** `csv`, `jsonl`, `json`, `records`, or a connector's name for its format. */
  readonly format: string;
  /**
   * The columns' names, each unique: a blank header is `column3`, and a second `name` is `name_2`.
   * Absent where each record brings its own keys, as in JSON.
   */
  readonly headers?: string[];
  /** The header cells as the file has them, where they differ from `headers`. */
  readonly headerCells?: string[];
  /** The cells are typed values, as in JSON: a string is not trimmed, and "" is not null. */
  readonly typed?: boolean;
  /** The file has no header line, so a Table's fields may be matched by position. */
  readonly headerless?: boolean;
  /** Nothing but its place shows that the header is one. */
  readonly headerInDoubt?: boolean;
  readonly dialect?: Dialect;
  /** The encoding that was named for the file, if any. */
  readonly encoding?: string;
  /** The sheet that was read, in a workbook. */
  readonly sheet?: string;
  /** The member that was read, in an archive. */
  readonly member?: string;
  /** The table that was read, from 1, where the file has several. */
  readonly section?: number;
  /** The path to the records that were read, in JSON or XML. */
  readonly records?: string;
  /** The paths in XML that are always lists. */
  readonly lists?: readonly string[];
  /** Intake wrote the file, so its text is only text: no cell stands for null or for an error. */
  readonly verbatim?: boolean;
  /** Nested values are text, as in XML. */
  readonly markup?: boolean;
  /** Where each header's cell lies in a line of fixed width. */
  readonly at?: readonly CharacterRange[];
  readonly lineLength?: LineLength;
  /** What was guessed and why, what is in doubt, and what a Table should pin. */
  readonly findings?: Findings;
  readonly body?: RecordShape;
  /** By header. A Source leaves it out, and `settleLayout` gives a copy that has it. */
  readonly spellings?: Record<string, Spelling>;
  /** The `scope` and `set` that the file was loaded with. A Source leaves them out, and a quarantine keeps them. */
  readonly scope?: Readonly<Record<string, string | number | boolean>>;
  readonly set?: Layout["scope"];
}

/** What the records in the head of a table are like. */
export interface RecordShape {
  columns: ColumnShape[];
  /** How many empty cells most records have after the last column. */
  spare: number;
  /** The line after the header's last row. */
  firstLine?: number;
  /** Nearly every record has all its cells, so a short one has lost some. */
  whole?: boolean;
  /** The lines that have only a name are plainly headings or notes. */
  headings?: boolean;
  /** The ruled line right under the header, which may come again as the header may. */
  rule?: string;
  /** Most records have a blank line above them, so one sets nothing apart. */
  spacedOut?: boolean;
  /** The header is one cell short of every record. */
  oneShort?: boolean;
  /** The decimal places of the last column, where its numbers all have the same. */
  places?: number;
  /** The header's rows, where it has several. */
  headerRows?: string[][];
  /** Most records start with `#`, as ticket numbers do, so a short one is no comment. */
  hashesAreData?: boolean;
  /** The filled cells of each thin line above the header and each row of units below it, which a paged report repeats. */
  titles?: string[][];
}

/** A record that its reader rejects. */
export interface Damage extends Rejection {
  /** What the line seems to be, where the code is `footer` or `doubtful_line`. */
  footer?: Footer;
  /** @internal It was only set aside, so the records below it may repeat its cells. */
  sound?: boolean;
}

/** By field: the cells that a record takes from the lines above it. Null is a cell that could not be read. */
export type Carried = Readonly<Record<string, unknown>>;

/** A batch of records from one file, in order. Damaged records keep their place in it. */
export interface Records {
  /** The same object for every batch of a file. The first batch with a layout is its head, whatever the chunk size. */
  layout: Layout;
  length: number;
  /** Where reading goes on after this batch. */
  end: Position;
  /** The records that could not be read, or are no data, in order. */
  damaged: Damage[];
  /** What a reader should know, though nothing is rejected. */
  warnings?: (Problem & { line: number })[];
  /** Lines in this stretch of the file that hold no record. */
  skipped: number;
  /** Which lines those are, and why. */
  skippedLines?: SkippedLines[];
  /** The headings among those, where the Table takes them. */
  headings?: Heading[];
  /** In the head: the start of the file's first lines that are not blank, for a person to pick the header from. */
  firstLines?: { line: number; cells: string[] }[];
  /** The size of the file in bytes, where it is known. */
  size?: number;
  /** A cell of a file that has `headers`: text, or an already typed value. Undefined past the end of a short record. */
  cell(record: number, column: number): unknown;
  /** The cells by header or key. The caller must not change it. */
  object(record: number): RawRecord;
  /** Present where the Table has fields that take a cell from above. */
  carried?(record: number): Carried | undefined;
  line(record: number): number;
  origin(record: number): Origin;
  /** A cell's name in its file, such as `Orders!C7`, which messages then show. */
  address?(record: number, column: number): string;
  /** Present where the records come from a quarantine. */
  replay?: Replay;
  /** @internal */
  spans?: Spans;
  /** @internal The file can be opened again at `end`, with `layout` and `range`. */
  seekable?: boolean;
}

/** @internal Where the values of flat JSON objects lie. A view that changes the objects has none. */
export const flatOf = ({ object }: Records): FlatRecords | undefined => (object as { flat?: FlatRecords }).flat;

/** What a batch of replayed records remembers of the first run. */
export interface Replay {
  /** When the records were quarantined. */
  timestamp?: string;
  /** The only parts of a record that are still to be loaded, where its other rows arrived. */
  parts(record: number): string[] | undefined;
  /** The `duplicate` errors that a record had, whose keys the first run's rows hold. */
  duplicates(record: number): Problem[];
}

/** What a run asks of a Source. The Source's own options come before what the Table pins. */
export interface Want extends LayoutPins, CellPins {
  signal: AbortSignal;
  /** How many of the Table's columns these cells name. */
  scoreHeader?(cells: string[]): number;
  /**
   * Whether the Table's fields would take these cells as a record of a file with this layout. A date order or a decimal
   * mark that is still open counts as taken, and so does a field with no column, unless `everyField` is set. It is asked
   * of a few lines only, must not throw, and leaves no trace.
   */
  accepts?(cells: readonly string[], layout: Layout, everyField?: boolean): boolean;
  /** @internal Whether the field that takes a column of such a file is text. */
  isText?(column: number, layout: Layout): boolean | undefined;
  /** @internal The fields that take a heading, the outermost first, each with its rule. */
  headings?: readonly { key: string; takes(text: string): boolean }[];
  /** Patterns for lines that are no records. */
  ignoreLines?: readonly RegExp[];
  /** The Table's fixed-width columns, each with the header that its field answers to. */
  at?: readonly { header: string; at: CharacterRange }[];
  /** The Table expects a closing total or a trailer, which is evidence that a last line like one is one. */
  totals?: boolean;
  /** The Format that the Table's files are in, where it implies one. The Source's own option comes first. */
  format?: string;
  /** The Table's encoding. The Source's own option comes first. */
  encoding?: string;
  /** The Table has exact decimals, so a typed number should keep the digits that it was written with. */
  exactNumbers?: boolean;
  /** @internal Lets the run see a file's bytes as they pass. */
  through?(bytes: ByteSource): ByteSource;
  /** @internal Lets it see a member of an archive before that is read. */
  beforeMember?(bytes: ByteSource): Promise<void>;
  /** @internal The run continues one that read the members of an archive in the plain order of their names. */
  plainOrder?: boolean;
  /** A layout that was settled before. With `range`, reading starts in the middle of the file. */
  layout?: Layout;
  range?: Range;
}

/** Where records come from. It can be opened once for each run. */
export interface Source {
  /** The local files that it reads, so that a run can refuse to write over one. */
  paths?: readonly string[];
  /** The Sources that it reads one after another, where it is several files. */
  files?: readonly Source[];
  /** The file behind it, where it is one. */
  bytes?: ByteSource;
  open(want: Want): AsyncIterable<Records>;
}

/** A Source as one for each of its files. */
export const filesOf = (source: Source): readonly Source[] => source.files ?? [source];
