// What the record of loads says. It is only a hint: what a table holds is for the table to say.
import { areApart, areSame, conflictOf, constantsOf, type Feed, pairsOf } from "../../load/feed.js";
import { isSameChoice, type TableChoice } from "../../load/measures.js";
import type { History, Load, LoadedFile, Trace } from "../../load/record.js";
import { sha256 } from "../sha256.js";

/** A feed as the record knows it. */
export interface KnownFeed extends Feed {
  variant: string | null;
}

/** A field counts the same in the scope and in `set`, so that a feed stays itself when it moves from one to the other. */
export function knownFeed({ scope, set }: Feed, variant: string | undefined): KnownFeed {
  const pairs = pairsOf(constantsOf({ scope, set }));
  const text = pairs.length > 0 ? JSON.stringify(pairs.concat(variant ?? [])) : variant;
  return { scope, set, variant: text === undefined ? null : sha256().update(text).digest("hex") };
}

/** One table of one file, by what it holds. */
export interface Content {
  /** The hashes of the file as it came, and of what it holds where it is gzip. */
  outer: (string | undefined)[];
  /** The hash of the innermost file, which in an archive is the member. */
  hash: string;
  choice: TableChoice;
}

const withoutMember = ({ member: _, ...choice }: TableChoice): TableChoice => choice;

export const isSameContent = (a: Content, b: Content): boolean =>
  a.hash === b.hash && isSameChoice(withoutMember(a.choice), withoutMember(b.choice));

/** Which of a loaded file's tables has some content, or -1. */
function tableIn({ sha256, unpacked, tables }: LoadedFile, { outer, hash, choice }: Content): number {
  if ((unpacked ?? sha256) === hash)
    return tables.findIndex((it) => isSameChoice(withoutMember(it), withoutMember(choice)));
  return outer.some((it) => it && (it === sha256 || it === unpacked))
    ? tables.findIndex((it) => isSameChoice(it, choice))
    : -1;
}

/** The loads that may have touched a feed's rows. */
export const loadsTouching = (loads: readonly Load[], feed: Feed): Load[] =>
  loads.filter((load) => load.fresh || !areApart(load, feed));

/** Whether no earlier row of its scope was left. A replay that finds the table empty says nothing of its own load. */
const beginsAnew = ({ mode, replayOf, fresh, cleared }: Load): boolean =>
  mode === "replace" || (!replayOf && (fresh || !!cleared));

/** Whether a load is a replay of the records that one file had at some time. */
const replaysFile = ({ replays, replayOf, files }: Load, time: string, name: string): boolean =>
  replays?.some((it) => it.time === time && it.name === name) ??
  (replayOf === time && files.some((it) => it.name === name));

/** A load that had some content, with its trace where the record has one. */
export interface Precedent extends Partial<Trace> {
  load: Load;
  name: string;
  /** It was into this table and of this feed, and nothing on record has removed its rows. */
  stands: boolean;
}

/** The last load that may have put some content into a table. One that stands comes before any that does not. */
export function precedentOf(history: History, feed: KnownFeed, content: Content): Precedent | undefined {
  if (history.cleared) return undefined;
  const loads = loadsTouching([...history.strays, ...history.loads], feed);
  const [strays, { doubtful }] = [new Set(history.strays), history];
  const isOwn = (load: Load): boolean => !strays.has(load) && !doubtful.has(load);
  const start = loads.findLastIndex((it) => beginsAnew(it) && isOwn(it));
  const found = loads.flatMap((load): Precedent[] => {
    const isSameFeed = load.variant === feed.variant;
    // Before it had a scope, a feed may have got the same fields from its files or from a stage.
    if (load.replayOf || !(isSameFeed || (feed.scope && !load.scope && !conflictOf(load.set, constantsOf(feed)))))
      return [];
    return load.files.flatMap((file) => {
      const table = tableIn(file, content);
      if (table < 0) return [];
      const last = loads.findLastIndex(
        (it) => it.written > 0 && (it === load || replaysFile(it, load.time, file.name)),
      );
      const stands = isSameFeed && last >= start && isOwn(load);
      const trace = file.traces?.[table];
      return last < 0 ? [] : [{ load, name: file.name, stands, ...(trace?.lines.length ? trace : {}) }];
    });
  });
  return found.findLast(({ stands }) => stands) ?? found.at(-1);
}

/** What has happened to a table since a quarantine was written. */
export interface Since {
  /** The time of the load that first had the records, which may have been through replays. */
  time: string;
  /** That load, where it is on record, and the replays of this file's records. */
  own: Load | undefined;
  replays: Load[];
  /** One that has loaded rows from this very quarantine, or from one that was made of it. */
  repeated: Load | undefined;
  /** The loads of files that came later. The own load is among them if it had a newer file than this one. */
  later: Load[];
  /** The table was emptied or replaced, or got the same file again. */
  refilled: boolean;
  /** An earlier load had the same file, and its records were replayed. Their rows may still be there. */
  echoed: boolean;
}

export function since(history: History, feed: Feed, timestamp: string, name: string): Since {
  const loads = loadsTouching(history.loads, feed);
  const hasIt = ({ files }: Load): boolean => files.some((it) => it.name === name);
  const made = loads.findLastIndex((it) => it.time === timestamp && hasIt(it));
  const time = loads[made]?.replays?.find((it) => it.name === name)?.time ?? loads[made]?.replayOf ?? timestamp;
  const replays = loads.filter((it) => replaysFile(it, time, name));
  const place = loads.findIndex((it) => it.time === time && !it.replayOf && hasIt(it));
  const own: Load | undefined = loads[place];
  const after = own ? loads.slice(place + 1) : loads.filter((it) => it.time > time);
  const hasRows = (load: Load): boolean =>
    !load.replayOf && (load.written > 0 || loads.some((it) => it.replayOf === load.time && it.written > 0));
  const later = after.filter((it) => hasRows(it) && !areApart(it, feed));

  // A table that was still empty after the own load has not been emptied since.
  const filled = own && own.written === 0 && beginsAnew(own) ? after.findIndex((it) => it.written > 0) : -1;
  const wasEmptied = history.cleared
    ? !!own?.written
    : after.some((it, i) => i > filled && hasRows(it) && beginsAnew(it));
  const file = own?.files.find((it) => it.name === name);
  const isAgain = ({ sha256, unpacked, tables }: LoadedFile): boolean =>
    !!file?.sha256 &&
    (unpacked ?? sha256) === (file.unpacked ?? file.sha256) &&
    tables.some((it) => file.tables.some((table) => isSameChoice(withoutMember(it), withoutMember(table))));
  return {
    time,
    own,
    replays,
    repeated: replays.find((it) => it.written > 0 && loads.indexOf(it) > made),
    later: own && own.mode !== "sync" && own.files.at(-1)?.name !== name ? [own, ...later] : later,
    echoed: loads
      .slice(0, Math.max(0, place))
      .some((load) =>
        load.files.some(
          (same) => isAgain(same) && loads.some((it) => it.written > 0 && replaysFile(it, load.time, same.name)),
        ),
      ),
    refilled:
      wasEmptied ||
      later.some((it) => it.mode === "replace" || (it.variant === own?.variant && it.files.some(isAgain))),
  };
}

/** Whether a load gave its rows other constants than a feed does. Of an entry with none, only the hash tells. */
export function hasOtherConstants(load: Load, feed: KnownFeed): boolean {
  if (load.scope || load.set) return conflictOf(constantsOf(load), constantsOf(feed)) !== undefined;
  return !!(feed.scope || feed.set) && load.variant !== null && load.variant !== feed.variant;
}

/** A load whose rows a replacement or a sync cannot tell from its own, since it lacks a field that marks them. */
export function unmarkedLoad({ loads, cleared }: History, feed: Feed): Load | undefined {
  const own = constantsOf(feed);
  const touching = cleared ? [] : loadsTouching(loads, feed);
  const covers = (load: Load): boolean =>
    Object.keys(load.scope ?? {}).every((field) => Object.hasOwn(feed.scope ?? {}, field));
  const start = touching.findLastIndex((it) => covers(it) && (beginsAnew(it) || (it.mode === "sync" && !it.replayOf)));
  const marks = (load: Load): string[] => Object.keys((feed.scope ? load.scope : constantsOf(load)) ?? {});
  return touching
    .slice(Math.max(0, start))
    .findLast((it) => it.written > 0 && marks(it).some((field) => !Object.hasOwn(own, field)));
}

/** The loads to hold a feed's file against. They are `others` where they may be another sender's. */
export function comparable(loads: readonly Load[], feed: KnownFeed): { loads: Load[]; others: boolean } {
  const same = loads.filter(({ variant }) => variant === feed.variant);
  if (!feed.scope)
    return same.length > 0 ? { loads: same, others: false } : { loads: loads.filter((it) => !it.scope), others: true };
  return { loads: loads.filter((it) => same.includes(it) || areSame(it.scope, feed.scope)), others: false };
}
