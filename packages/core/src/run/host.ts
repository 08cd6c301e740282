import type { Delivery } from "../load/measures.js";
import type { Unmet } from "../rejection/report.js";
import type { FileMark } from "../sink/sink.js";
import type { ByteSource } from "../source/input.js";
import type { Layout, Position, Records, Source } from "../source/source.js";
import type { KeyJudge, UniqueKeys } from "../table/unique.js";
import type { ChangesOf } from "./expected-fields.js";
import type { OpenPlan, RunFile } from "./open-plan.js";

/** How far the reading has come: which file of the run, and where in it. */
export interface Bookmark {
  file: number;
  layout: Layout;
  position: Position;
  /** The batches read from the file, by which one that cannot seek is continued. */
  batches: number;
}

/** Work that goes along with a run, such as taking checkpoints. The driver calls these in the order that they stand in. */
export interface RunHook {
  /** No Sink is open yet. */
  begin?(run: OpenPlan): Promise<void>;
  /** Every Sink is open, the quarantine too. */
  opened?(run: OpenPlan): Promise<void>;
  beforeFile?(run: OpenPlan, source: Source, file: RunFile): Promise<void>;
  /** Gives the bytes to read in the place of a file's own. */
  through?(bytes: ByteSource, file: RunFile): ByteSource;
  /** A member of an archive is about to be read. */
  beforeMember?(run: OpenPlan, file: RunFile, bytes: ByteSource): Promise<void>;
  /** True leaves one of a file's tables unread, since the outputs have had it. It is asked for each batch. `again` reads the file from its start. */
  passesOver?(run: OpenPlan, file: RunFile, records: Records, again: () => AsyncIterable<Records>): Promise<boolean>;
  /** A batch has been read on this thread. */
  read?(records: Records, file: RunFile): void;
  /** All before the bookmark has been written and counted, `bytes` of it since the last call. */
  advanced?(run: OpenPlan, bookmark: Bookmark, bytes: number): void;
  /** It is also called for a file that a resumed run had already read. */
  afterFile?(run: OpenPlan, file: RunFile): Promise<void>;
  /** The last file of a Source has been read, and all of its rows are written. */
  afterSource?(run: OpenPlan, file: RunFile): Promise<void>;
  /** All is read and written. */
  afterAll?(run: OpenPlan): Promise<void>;
  /** It gives the rules of `expect` that a file breaks, where only the host can tell. */
  unmet?(run: OpenPlan, file: RunFile, delivery: Delivery): Unmet[];
  /** All is counted, and the Sinks are about to prepare. */
  preparing?(run: OpenPlan): Promise<void>;
  /** The Sinks have prepared, and the run can still fail. */
  prepared?(run: OpenPlan): Promise<void>;
  /** The run can no longer be stopped, and the Sinks are about to commit. */
  committing?(run: OpenPlan): Promise<void>;
  /** `whole` is false where a loop over the rows was left early. */
  published?(run: OpenPlan, whole: boolean): void;
  /** Nothing will be published. True keeps what is staged, for a run that resumes this one. Only an `interrupted` run may ask for that. */
  failed?(interrupted: boolean): Promise<boolean>;
}

/** What the place where a run happens adds to it. In Node that is files, and all that is kept in them. */
export interface RunHost<Driver> {
  keys: UniqueKeys;
  /** Decides `unique` on this thread, where `keys` does not do so by itself. */
  judge?: KeyJudge;
  hooks: readonly RunHook[];
  /** Where a run that continues another goes on. */
  resumed?: Bookmark & { now: string; outputs: FileMark[]; order?: "natural"; moved?: boolean };
  /** Text that is equal for two paths to one file. */
  identify(path: string): string;
  changesOf?: ChangesOf;
  /** Reads a file in some other way than from top to bottom, and yields after each batch. */
  readFile?(driver: Driver, file: RunFile): AsyncGenerator<void>;
}
