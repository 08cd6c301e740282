// How each feed stands, by its database's loads and failures. It is for people: no guard goes by it.
import type { Failure } from "./failure.js";
import { type Constants, pairsOf } from "./feed.js";
import type { Load } from "./record.js";

/** The loads and failures of a database, each oldest first. */
export interface Happenings {
  loads: readonly Load[];
  failures: readonly Failure[];
  /** The targets that name no table any more. */
  gone: ReadonlySet<string>;
}

/** One table and scope. */
export interface FeedState {
  target: string;
  scope: Constants;
  /** Its last load of a sender's file, which a replay is not. */
  last: Load | undefined;
  /** Those since then. */
  failures: Failure[];
  /** The loads and replays whose rejected records are still to be replayed. */
  waiting: Load[];
  /** Other feeds go on in its place, so no load is expected of it. */
  succeeded: boolean;
}

interface FeedLog {
  target: string;
  scope: Constants;
  /** Without the replays. */
  loads: Load[];
  failures: Failure[];
  unreplayed: Load[];
}

/** Each file whose records an entry had, with the time of that file's own load. */
const originsOf = ({ replays, files, replayOf, time }: Load): string[] =>
  (replays ?? files.map(({ name }) => ({ name, time: replayOf ?? time }))).map((it) => `${it.time} ${it.name}`);

/** The entries whose quarantine no later replay has read. Tables that were loaded together share one. */
function unreplayedIn(loads: readonly Load[]): Set<Load> {
  const [replayedAt, found] = [new Map<string, string>(), new Set<Load>()];
  for (const load of loads.toReversed()) {
    const origins = originsOf(load);
    // A replay's entry for another table is no later replay.
    const isLater = (time: string | undefined): boolean => time !== undefined && (!load.replayOf || time !== load.time);
    if (load.rejected > 0 && !origins.some((it) => isLater(replayedAt.get(it)))) found.add(load);
    if (load.replayOf) for (const it of origins) if (!replayedAt.has(it)) replayedAt.set(it, load.time);
  }
  return found;
}

function logsOf({ loads, failures }: Happenings): FeedLog[] {
  const logs = new Map<string, FeedLog>();
  const logOf = ({ target, scope = {} }: Load | Failure): FeedLog => {
    const key = JSON.stringify([target, ...pairsOf(scope)]);
    const log = logs.get(key) ?? { target, scope, loads: [], failures: [], unreplayed: [] };
    logs.set(key, log);
    return log;
  };
  const unreplayed = unreplayedIn(loads);
  // An entry has no file where a replay of several tables had no record for this one.
  for (const load of loads.filter(({ files }) => files.length > 0)) {
    if (!load.replayOf) logOf(load).loads.push(load);
    if (unreplayed.has(load)) logOf(load).unreplayed.push(load);
  }
  for (const failure of failures) logOf(failure).failures.push(failure);
  return [...logs.keys()].sort().map((key) => logs.get(key) as FeedLog);
}

/**
 * The feeds that began after this one's last load, and carry it on: with more fields in their scope, or under its
 * table's new name. A run that fails before it knows all of its scope is of such a feed too, with no load at all.
 */
function successorsOf(log: FeedLog, all: readonly FeedLog[], gone: Happenings["gone"]): FeedLog[] {
  const [last, own] = [log.loads.at(-1), pairsOf(log.scope)];
  const found = all.filter((other) => {
    const [first] = other.loads;
    if (other === log || !first) return false;
    const isRenamed = gone.has(log.target) && last?.table !== undefined && last.table === first.table;
    return (other.target === log.target || isRenamed) && own.every((it) => pairsOf(other.scope).includes(it));
  });
  return found.every(({ loads }) => !last || loads[0].time > last.time) ? found : [];
}

/** Each feed that is expected to load, or that has left something to see to. They are in order of table and scope. */
export function feedStates(happenings: Happenings): FeedState[] {
  const logs = logsOf(happenings);
  return logs.flatMap((log) => {
    const { target, scope, loads } = log;
    const last = loads.at(-1);
    const successors = successorsOf(log, logs, happenings.gone);
    // A failure may be that of any successor, so it counts until all of them have loaded.
    const [since = last?.time ?? ""] = successors.map((it) => (it.loads.at(-1) as Load).time).sort();
    const failures = log.failures.filter(({ time }) => time >= since);
    // A full list has either brought the rows of earlier records, or withdrawn them.
    const full = loads.findLast(({ mode, written }) => (mode === "sync" || mode === "replace") && written > 0);
    const waiting = log.unreplayed.filter(({ replayOf, time }) => !full || (replayOf ?? time) >= full.time);
    const succeeded = successors.length > 0;
    return succeeded && failures.length + waiting.length === 0
      ? []
      : { target, scope, last, failures, waiting, succeeded };
  });
}
