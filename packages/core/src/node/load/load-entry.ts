import { deliveriesIn, isSameChoice, type Measure, type TableChoice } from "../../load/measures.js";
import { type History, LOADS_VERSION, type Load, type LoadedFile } from "../../load/record.js";
import { isReplay } from "../../quarantine/replay.js";
import type { OpenPlan } from "../../run/open-plan.js";
import type { OpenOutput } from "../../run/outputs.js";
import { sizesOf } from "./change.js";
import { firstLoadTime } from "./earlier-loads.js";

/** What an entry needs to know of a run, beyond its counts. */
export interface RunFacts {
  variant: string | null;
  forced: boolean;
  /** The hashes of what gzip files hold, by each file's place in the run. */
  unpacked: ReadonlyMap<number, string | undefined>;
  /** The tables of files that an output had already, and was not sent. */
  held: { output: OpenOutput; file: number; choice: TableChoice }[];
  /** The times of the quarantines that are replayed. */
  replayed: Set<string>;
}

/** A run's entry in the record of loads, for some outputs that are fed alike. Undefined where they had all of it already. */
export function loadEntry(
  { tally, files, context }: OpenPlan,
  outputs: readonly OpenOutput[],
  { target, loads, fresh }: Omit<History, "add">,
  { variant, forced, unpacked, held, replayed }: RunFacts,
): Load | undefined {
  const [output] = outputs;
  const { mode } = output.sink;
  const wasHeld = ({ file, choice }: Measure): boolean =>
    outputs.every((one) => held.some((it) => it.output === one && it.file === file && isSameChoice(it.choice, choice)));
  const loaded = tally.measures.filter((it) => files[it.file].outputs.includes(output) && !wasHeld(it));
  if (loaded.length === 0 && held.some((it) => it.output === output)) return undefined;

  const loadedFiles = deliveriesIn(loaded).map((delivery): LoadedFile => {
    const { input, table, index, source } = files[delivery.file];
    return {
      name: delivery.source,
      sha256: input?.sha256,
      unpacked: unpacked.get(index),
      tables: delivery.tables.map(({ choice }) => choice),
      records: delivery.records,
      sizes: table && !isReplay(source) ? sizesOf(delivery, table) : {},
    };
  });
  const [replayOf = null] = [...replayed].map((time) => firstLoadTime(loads, time)).sort();
  return {
    version: LOADS_VERSION,
    target,
    time: context.now.toISOString(),
    mode: mode ?? "replace",
    files: loadedFiles,
    variant,
    fresh,
    forced,
    replayOf,
    read: tally.read,
    accepted: tally.accepted,
    rejected: tally.rejected,
    // Threads write a file's rows, and only the run as a whole counts those.
    written: mode ? outputs.reduce((sum, it) => sum + it.written, 0) : tally.written,
  };
}
