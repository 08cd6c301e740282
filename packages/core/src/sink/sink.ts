import type { Field } from "../cell/field.js";
import type { Counted, History, Load, Mode } from "../load/record.js";
import type { Problem } from "../rejection/rejection.js";
import type { Report } from "../rejection/report.js";
import type { FileMark, SinkContext } from "./context.js";
import type { Target } from "./target.js";

export type { FileMark, SinkContext };

/** The byte-level side of a file Sink's Writer, through which shards are merged and checkpoints are taken. */
export interface EncodedFile {
  /** It is a JSONL quarantine. */
  holdsEntries?: boolean;
  /** Appends bytes that the same encoder made elsewhere, and takes on its state. */
  append(bytes: Uint8Array, state: unknown): Promise<void>;
  mark(): FileMark;
  /** Makes what was written so far survive a power cut. */
  sync(): Promise<void>;
}

/** A row that a Sink would not take, as when a database constraint refuses it. Its record goes to the quarantine. */
export interface Refusal extends Problem {
  /** The row's index in the array given to `write`. */
  row: number;
  /** The kind of constraint that the row broke, where a database tells it. */
  constraint?: "unique" | "reference" | "check" | "required";
}

/** What the run knows of the rows in one `write`, beyond their values. A Sink that updates stored rows needs it. */
export interface RowNotes {
  /** The Table's fields for which a row's record had no column or key. Rows from the same headers share one list. */
  lacking(row: number): readonly Field[];
  /** The rows are from a replay, and older than what the Sink holds. They may be added, but must overwrite nothing. */
  outdated: boolean;
  /** @internal Only a load with another `set` is newer, so they may overwrite the rows that have their own. */
  outdatedByOthers?: boolean;
  /** @internal The file or the archive's member that they are from. It is one object for all of its rows. */
  file?: { name: string };
  /** @internal Each record has its own keys, as in JSON. */
  sparse?: boolean;
  /** @internal In a replay: the rows that their file has given before, where the record of loads has them. */
  counted?: readonly Counted[];
}

/** How the run went, for a Sink that must decide whether to publish. */
export interface Outcome {
  report: Report;
  /** The run had a `maxInvalid`, and stayed within it. */
  budgeted: boolean;
  /** The run's `force` lifts the guard `shrink`. */
  forced?: boolean;
  /** @internal The Sink will be aborted, so it must do nothing that an abort does not undo. */
  dryRun?: boolean;
  /** @internal Text from lines that gave no row, such as headings. A sync spares a row whose key is one of them. */
  spared?: readonly string[];
}

/** One run's use of a Sink. Nothing that it writes may show before `commit`. */
export interface Writer<in Row> {
  /** Takes the next rows. The run waits for it, so a slow Sink holds the reader back. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most writers return nothing
  write(rows: readonly Row[], notes?: RowNotes): Promise<Refusal[] | void> | Refusal[] | void;
  /** Does all that can still fail, short of publishing. Every Sink prepares before any commits. */
  prepare?(outcome: Outcome): Promise<void> | void;
  /** Publishes. The quarantine commits first. */
  commit(): Promise<void> | void;
  /** Discards what was written. It is called once the run has failed, and never after `commit` has succeeded. */
  abort(): Promise<void> | void;
  /** Undoes a quarantine's `commit`, where that of the rows has then failed. */
  retract?(): Promise<void> | void;
  /** @internal */
  file?: EncodedFile;
  /** @internal The record of loads that it keeps beside its rows. */
  history?: History;
  /** @internal The values that it holds for a field, as text. Undefined where it cannot tell. No write may be under way. */
  stored?(field: string): Promise<string[] | undefined>;
}

/** Where rows go. `Named` is the fields that its options name, so that one which the rows lack does not compile. */
// biome-ignore lint/suspicious/noExplicitAny: any Sink must pass for a plain `Sink<Row>`, and that for any other
export interface Sink<in Row, out Named = any> {
  /** It is only a type, and never has a value. */
  readonly named?: Named;
  /** The name in messages. It holds no password. */
  name?: string;
  open(context: SinkContext): Promise<Writer<Row>> | Writer<Row>;
  /** `write` may be called once more while one is under way, so that a database works while the run reads on. The Sink keeps their order. */
  overlaps?: boolean;
  /** @internal Set where it adds to rows that are stored, as a database does. */
  mode?: Mode;
  /** @internal Reads its record of loads, and changes nothing. */
  loads?(signal: AbortSignal): Promise<Load[]>;
  /** @internal It writes a remote file of its `name`. */
  remote?: boolean;
  /** @internal The same encoding into another Target, such as a shard's part. */
  redirect?(target: Target): Sink<Row>;
}
