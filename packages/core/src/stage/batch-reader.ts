import type { LaneCells } from "../direct/cells.js";
import type { DirectLane, openLane } from "../direct/lane.js";
import { flatOf, type RawRecord, type Records } from "../source/source.js";
import { type Checker, checkerFor, isAsyncError } from "../table/checker.js";
import { fastRowDecoder } from "../table/decode-row-fast.js";
import type { FileReader } from "../table/file-reader.js";
import type { Invalid } from "../table/problems.js";
import type { RecordWork, RowReader } from "../table/row-reader.js";
import type { TableSpec } from "../table/spec.js";
import { stumpFinder } from "./stumps.js";
import { forEachLimited } from "./waiting.js";

/** How many records may be waiting on asynchronous refinements at once. */
const CONCURRENCY = 16;

/** What a Table's type made of a batch. */
export interface ReadBatch {
  /** The records that were read, in order. */
  read: number[];
  /** For each of those: its row, or why it has none. Undefined where the rows are still in `cells`. */
  outcomes: (RawRecord | Invalid | undefined)[];
  /** They last until the next batch is read. */
  cells?: LaneCells;
}

/** Reads the batches of one file, each in the quickest way that its Table allows. */
export class BatchReader {
  private readonly checker: Checker;
  private readonly stumpOf: ReturnType<typeof stumpFinder>;
  private lane: DirectLane | undefined;

  constructor(
    private readonly spec: TableSpec,
    readonly file: FileReader,
    head: Records,
    /** It is handed in, so that a small bundle can do without it. */
    private readonly laneFor: typeof openLane | undefined,
    /** The reader of the file before, which is done with. */
    earlier?: BatchReader,
  ) {
    this.checker = checkerFor(spec.schema);
    const { dialect, headers } = head.layout;
    this.stumpOf = dialect && headers && !spec.pivot ? stumpFinder(file.reader(head, 0).binding) : undefined;
    this.lane = laneFor?.(spec, file, head, this.checker.async, earlier?.lane);
  }

  /** Reads the records that have no 1 in `skip`. */
  async read(records: Records, skip: Uint8Array, signal: AbortSignal): Promise<ReadBatch> {
    const { stumpOf } = this;
    if (!stumpOf) return this.readWhole(records, skip, signal);
    const read = unskipped(skip);
    const outcomes: ReadBatch["outcomes"] = read.map((record) => stumpOf(records, record));
    const others = skip.slice();
    for (const [i, record] of read.entries()) if (outcomes[i]) others[record] = 1;
    const whole = await this.readWhole(records, others, signal);
    let next = 0;
    return { ...whole, read, outcomes: outcomes.map((stump) => stump ?? whole.outcomes[next++]) };
  }

  private async readWhole(records: Records, skip: Uint8Array, signal: AbortSignal): Promise<ReadBatch> {
    const read = unskipped(skip);
    const { keys } = flatOf(records) ?? {};
    if (keys && keys !== this.lane?.keys)
      this.lane = this.laneFor?.(this.spec, this.file, records, this.checker.async, this.lane);
    let laid: ReturnType<DirectLane["read"]>;
    try {
      laid = this.lane?.read(records, skip, read);
    } catch (thrown) {
      this.noteAwaits(thrown, records);
    }
    const cells = laid && this.lane?.checks ? this.lane.cells : undefined;
    if (Array.isArray(laid)) return { read, outcomes: laid, cells };
    const work = laid ?? wholeWork(this.file, records, read);

    const outcomes: ReadBatch["outcomes"] = [];
    try {
      if (!this.checker.async) doAll(work, read.length, outcomes);
    } catch (thrown) {
      this.noteAwaits(thrown, records);
    }
    if (outcomes.length === read.length) return { read, outcomes, cells };
    await forEachLimited([...read.keys()].slice(outcomes.length), CONCURRENCY, signal, async (i) => {
      outcomes[i] = await work.later(i);
    });
    return { read, outcomes };
  }

  private noteAwaits(thrown: unknown, records: Records): void {
    if (!isAsyncError(thrown)) throw thrown;
    this.checker.async = true;
    // The batch's own lane may still be asked for cells, so the new one has its own kernel.
    this.lane = this.laneFor?.(this.spec, this.file, records, true);
  }
}

// The hot loops stand alone, because V8 optimises a plain function better than an async one.

function unskipped(skip: Uint8Array): number[] {
  const records: number[] = [];
  for (let record = 0; record < skip.length; record++) if (!skip[record]) records.push(record);
  return records;
}

function doAll(work: RecordWork, count: number, outcomes: ReadBatch["outcomes"]): void {
  for (let i = 0; i < count; i++) outcomes.push(work.now(i));
}

function wholeWork(file: FileReader, records: Records, read: readonly number[]): RecordWork {
  const readerOf = (record: number): RowReader => file.reader(records, record).warm(records, fastRowDecoder);
  return {
    now: (i) => readerOf(read[i]).read(records, read[i]),
    later: (i) => readerOf(read[i]).readAsync(records, read[i]),
  };
}
