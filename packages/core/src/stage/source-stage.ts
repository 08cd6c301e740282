import type { Feed } from "../load/feed.js";
import { listRecords } from "../source/listed-records.js";
import { soundRecords } from "../source/sound-records.js";
import type { Layout, RawRecord, Records, Source, Want } from "../source/source.js";
import type { Above } from "../table/fill-down.js";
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
  /** A run adds these two. The second throws at a replayed file that was another feed's. */
  feed?: Feed;
  admit?(layout: Layout): void;
}

/** A run's first stage for one Source, which turns its records into rows. */
export interface SourceStage {
  source: Source;
  want: Want;
  /** The Layout of the file that is being read, with its spellings. */
  layout?: Layout;
  above: Above;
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
  const want = { ...wantOf(table, answers), signal };
  if (transforms.length === 0) return want;
  // A function may rename any column, and must not be called on trial. So the Table is asked only once it has run.
  if (transforms.some(isOpaque)) return { ...want, scoreHeader: undefined, isText: undefined, accepts: () => true };
  const files = new WeakMap<Layout, TransformedFile>();
  return {
    ...want,
    isText: undefined,
    scoreHeader: (cells) => want.scoreHeader?.(transformedHeaders(cells, transforms).filter((it) => it !== null)) ?? 0,
    accepts(cells, layout, everyField) {
      const file = files.get(layout) ?? new TransformedFile(layout, transforms);
      files.set(layout, file);
      const seen = file.view(listRecords(layout, [{ line: 0, cells }]));
      return !!want.accepts?.(
        (file.layout.headers ?? []).map((_, i) => String(seen.cell(0, i) ?? "")),
        file.layout,
        everyField,
      );
    },
  };
}

export async function openSourceStage(
  start: PipelineStart,
  run: RunContext,
  next: Outlet<RawRecord>,
): Promise<SourceStage> {
  const validation = start.table && (await Validation.open(start.table, start.answers, run));
  let file: TransformedFile | undefined;
  const load = run.now.toISOString();
  const stage: SourceStage = {
    source: start.source,
    want: wantFor(start, run.signal),
    above: {},
    async push(account) {
      const { layout } = account.records;
      account.load = load;
      if (file?.original !== layout) {
        start.admit?.(layout);
        file = new TransformedFile(layout, start.transforms);
        stage.layout = undefined;
      }
      const records = file.view(account.records);
      const batch = validation ? await validation.process(account, records, stage.above) : asText(account, records);
      // Spellings are settled under the transformed headers, and stored with the file's own layout.
      stage.layout ??= { ...layout, spellings: validation?.spellings ?? layout.spellings, ...start.feed };
      account.layout = stage.layout;
      run.signal.throwIfAborted();
      await next.push(batch);
      account.cells = undefined;
    },
    flush: () => next.flush(),
  };
  return stage;
}
