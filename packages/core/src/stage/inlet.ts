import { soundRecords } from "../source/sound-records.js";
import type { Layout, RawRecord, Records, Source, Want } from "../source/source.js";
import type { Answers } from "../table/options.js";
import type { TableSpec } from "../table/spec.js";
import { wantOf } from "../table/want.js";
import { isOpaque, TransformedFile, transformedHeaders } from "./apply-transforms.js";
import { type Account, Batch } from "./batch.js";
import type { Outlet, RunContext } from "./stage.js";
import type { Transform } from "./transforms.js";
import { Validation } from "./validate.js";

/** The start of a pipeline: a Source, and what turns its records into rows. */
export interface PipelineStart {
  source: Source;
  transforms: readonly Transform[];
  table?: TableSpec;
  answers?: Answers;
}

/** Where the records of one Source enter a run. */
export interface Inlet {
  source: Source;
  want: Want;
  /** The Layout of the file that is being read, with its spellings. */
  layout?: Layout;
  push(account: Account): Promise<void>;
  flush(): Promise<void>;
}

function asText(account: Account, records: Records): Batch<RawRecord> {
  const batch = new Batch<RawRecord>(account);
  for (const rejection of records.damaged) account.rejections.push(rejection);
  // A stage may change its row, and the quarantine must still get the record as it was read.
  const copy = (cells: RawRecord): RawRecord => (records.spans ? cells : { ...cells });
  for (const record of soundRecords(records)) batch.add(copy(records.object(record)), record);
  return batch;
}

function wantFor({ table, answers, transforms }: PipelineStart, signal: AbortSignal): Want {
  if (!table) return { signal };
  if (transforms.length === 0) return { ...wantOf(table, answers), signal };
  // The Table judges cells as the transforms leave them, and a Source has only the file's own.
  const { scoreHeader, accepts: _, ...want } = wantOf(table, answers);
  // A function may rename any column, so the Table then says nothing of the header.
  if (transforms.some(isOpaque)) return { ...want, signal };
  const score = (cells: string[]): number =>
    scoreHeader?.(transformedHeaders(cells, transforms).filter((name) => name !== null)) ?? 0;
  return { ...want, signal, scoreHeader: score };
}

export async function openInlet(start: PipelineStart, run: RunContext, next: Outlet<RawRecord>): Promise<Inlet> {
  const validation = start.table && (await Validation.open(start.table, start.answers, run));
  let file: TransformedFile | undefined;
  const load = run.now.toISOString();
  const inlet: Inlet = {
    source: start.source,
    want: wantFor(start, run.signal),
    async push(account) {
      const { layout } = account.records;
      account.load = load;
      if (file?.original !== layout) {
        file = new TransformedFile(layout, start.transforms);
        inlet.layout = undefined;
      }
      const records = file.view(account.records);
      const batch = validation ? await validation.process(account, records) : asText(account, records);
      // Spellings are settled under the transformed headers, and stored with the file's own layout.
      inlet.layout ??= validation ? { ...layout, spellings: validation.spellings } : layout;
      account.layout = inlet.layout;
      run.signal.throwIfAborted();
      await next.push(batch);
      account.cells = undefined;
    },
    flush: () => next.flush(),
  };
  return inlet;
}
