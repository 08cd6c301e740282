import path from "node:path";
import { choiceIn, deliveriesIn, isSameChoice, type Measure, type TableChoice } from "../../load/measures.js";
import { type History, LOADS_VERSION, type Load, type LoadedFile, type Trace } from "../../load/record.js";
import { withoutBases } from "../../quarantine/entry.js";
import { isReplay } from "../../quarantine/replay.js";
import type { OpenPlan } from "../../run/open-plan.js";
import type { OpenOutput } from "../../run/outputs.js";
import type { Layout } from "../../source/source.js";
import type { Batch } from "../../stage/batch.js";
import { sizesOf } from "./change.js";
import type { KnownFeed } from "./earlier-loads.js";
import type { InputHashes } from "./input-hashes.js";
import { FEW } from "./sampler.js";
import { Spread, spreadOf } from "./spread.js";

const nameOf = (file: number, source: string, choice: TableChoice): string => JSON.stringify([file, source, choice]);

type Growing = { lines: Spread<number>; layout?: Layout };

/** The trace of each table of each file that one output takes. */
export class Traces {
  private readonly byTable = new Map<string, Growing>();
  private readonly byLayout = new WeakMap<Layout, Growing>();

  /** A batch is about to be sent. */
  meet(file: number, layout: Layout): void {
    if (this.byLayout.has(layout)) return;
    const name = nameOf(file, layout.source, choiceIn(layout));
    const trace = this.byTable.get(name) ?? { lines: new Spread(FEW) };
    this.byTable.set(name, trace);
    this.byLayout.set(layout, trace);
  }

  take(batch: Batch<unknown>, refused: ReadonlySet<number>): void {
    const { account, from } = batch;
    const failed = new Set([
      ...account.rejections.map(({ record }) => record),
      ...[...refused].map((row) => from[row]),
    ]);
    const rows = failed.size > 0 ? [...from.keys()].filter((row) => !failed.has(from[row])) : [...from.keys()];
    const trace = this.byLayout.get(account.records.layout);
    if (!trace) return;
    trace.layout ??= account.layout;
    for (const row of spreadOf(rows, FEW)) trace.lines.add(batch.origin(row).line);
  }

  of({ file, source, choice }: Measure): Trace {
    const { lines, layout } = this.byTable.get(nameOf(file, source, choice)) ?? {};
    return { lines: [...new Set(lines?.list())], spellings: layout?.spellings && withoutBases(layout.spellings) };
  }
}

/** What an entry needs to know of a run, beyond its counts. */
export interface RunFacts {
  feed: KnownFeed;
  forced: boolean;
  hashes: InputHashes;
  /** For each output: the tables of files that it had already, and was not sent. */
  held: { file: number; choice: TableChoice }[][];
  replays: NonNullable<Load["replays"]>;
  traces?: Traces;
}

/** A stream's name would lead nobody to the records. */
function quarantineIn(outputs: readonly OpenOutput[]): string | undefined {
  const { paths: [file] = [], sink } = outputs.find(({ quarantine }) => quarantine) ?? {};
  if (file) return path.resolve(file);
  return sink?.remote ? sink.name : undefined;
}

/** A run's entry in the record of loads, for some outputs that are fed alike. Undefined where they had all of it already. */
export function loadEntry(
  { tally, files, context, outputs: { opened } }: OpenPlan,
  outputs: readonly OpenOutput[],
  { target, cleared, partial, ...before }: Pick<History, "target" | "fresh" | "cleared" | "partial">,
  { feed, forced, hashes, held, replays, traces }: RunFacts,
): Load | undefined {
  const [output] = outputs;
  const { mode } = output.sink;
  const fresh = before.fresh || (mode === "replace" && !feed.scope && !partial);
  const wasHeld = ({ file, choice }: Measure): boolean =>
    held.every((tables) => tables.some((it) => it.file === file && isSameChoice(it.choice, choice)));
  const loaded = tally.measures.filter((it) => files[it.file].outputs.includes(output) && !wasHeld(it));
  if (loaded.length === 0 && held[0].length > 0) return undefined;

  const loadedFiles = deliveriesIn(loaded).map((delivery): LoadedFile => {
    const { input, table, index, source } = files[delivery.file];
    return {
      name: delivery.source,
      sha256: input?.sha256,
      unpacked: hashes.innerHash(index, delivery.source),
      tables: delivery.tables.map(({ choice }) => choice),
      records: delivery.records,
      sizes: table && !isReplay(source) ? sizesOf(delivery, table) : {},
      traces: traces && input?.sha256 ? delivery.tables.map((it) => traces.of(it)) : undefined,
    };
  });
  const [replayOf = null] = replays.map(({ time }) => time).sort();
  return {
    version: LOADS_VERSION,
    target,
    time: context.now.toISOString(),
    mode: mode ?? "replace",
    files: loadedFiles,
    ...feed,
    fresh,
    forced,
    replayOf,
    read: tally.read,
    accepted: tally.accepted,
    rejected: tally.rejected,
    // Threads write a file's rows, and only the run as a whole counts those.
    written: mode ? outputs.reduce((sum, it) => sum + it.written, 0) : tally.written,
    changes: output.changes,
    cleared: (cleared && !fresh) || undefined,
    replays: replayOf ? replays : undefined,
    fields: traces && output.shape.own,
    quarantine: tally.rejected > 0 ? quarantineIn(opened) : undefined,
  };
}
