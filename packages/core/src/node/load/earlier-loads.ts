import { isSameChoice, type TableChoice } from "../../load/measures.js";
import type { History, Load, LoadedFile } from "../../load/record.js";

/** What makes two tables of two files the same delivery. */
export interface Content {
  hash: string;
  choice: TableChoice;
  variant: string | null;
}

/** Whether a load of files has put rows into its target, by itself or through a replay of its records. */
const hasRows = ({ written, replayOf, time }: Load, loads: readonly Load[]): boolean =>
  !replayOf && (written > 0 || loads.some((it) => it.replayOf === time && it.written > 0));

/** The load by which a target already holds some content. Only those since it was last empty or replaced count. */
export function loadHolding({ loads, fresh }: History, { hash, choice, variant }: Content) {
  if (fresh) return undefined;
  const isIt = (file: LoadedFile): boolean =>
    (file.unpacked ?? file.sha256) === hash && file.tables.some((it) => isSameChoice(it, choice));
  const start = loads.findLastIndex((it) => it.fresh);
  // A replay into an empty table is the fresh one, though its files were loaded just before.
  const first = loads.findLastIndex((it) => it.time === loads[start]?.replayOf && it.written === 0);
  for (const load of [...(first < 0 ? [] : [loads[first]]), ...loads.slice(Math.max(0, start))]) {
    const file = hasRows(load, loads) && load.variant === variant && load.files.find(isIt);
    if (file) return { time: load.time, name: file.name };
  }
  return undefined;
}

/** The time of the load that first had a quarantine's records, which may have been through replays since. */
export function firstLoadTime(loads: readonly Load[], timestamp: string): string {
  return loads.find(({ time, replayOf }) => replayOf && time === timestamp)?.replayOf ?? timestamp;
}

/** Whether any file was loaded after the one that a quarantined record came from, in the same run or a later one. */
export function isOvertaken(loads: readonly Load[], timestamp: string, source: string): boolean {
  const time = firstLoadTime(loads, timestamp);
  const own = loads.findIndex((it) => it.time === time && !it.replayOf && it.files.some(({ name }) => name === source));
  if (own < 0) return loads.some((it) => hasRows(it, loads) && it.time > time);
  return loads[own].files.at(-1)?.name !== source || loads.slice(own + 1).some((it) => hasRows(it, loads));
}

/** Whether the target was replaced after the load that a quarantine came from. */
export function isReplacedSince(loads: readonly Load[], timestamp: string): boolean {
  const time = firstLoadTime(loads, timestamp);
  return loads.some((it) => it.mode === "replace" && it.time > time);
}
