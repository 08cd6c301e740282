import path from "node:path";
import type { Changes } from "@intake/core";
import type { FeedState, Load } from "@intake/core/loads";
import { quarantinesAt } from "./quarantines.js";

/** The rejected records of one run. */
export interface Waiting {
  time: string;
  records: number;
  /** Where they are now, if they were found, and else where they were written. Null where the record does not say. */
  quarantine: string | null;
  /** Null where it was not looked for, as on S3. */
  found: boolean | null;
}

/** One feed, as `--json` prints it. docs/reference/stored-formats.md describes it. */
export interface FeedStatus {
  table: string;
  scope: FeedState["scope"];
  lastLoad:
    | (Pick<Load, "time" | "mode" | "read" | "accepted" | "rejected" | "written"> & {
        files: string[];
        changes: Changes | null;
      })
    | null;
  failures: { time: string; file: string | null; code: string }[];
  waiting: Waiting[];
  quiet: boolean;
}

function summaryOf({ time, mode, files, read, accepted, rejected, written, changes }: Load): FeedStatus["lastLoad"] {
  const names = files.map(({ name }) => name);
  return { time, mode, files: names, read, accepted, rejected, written, changes: changes ?? null };
}

/** With `due`, a feed is quiet unless it has loaded since then. */
export async function statusOf(feeds: readonly FeedState[], due: number | undefined): Promise<FeedStatus[]> {
  const local = new Map<string, Map<string, string>>();
  for (const { quarantine } of feeds.flatMap(({ waiting }) => waiting))
    if (quarantine && path.isAbsolute(quarantine) && !local.has(quarantine))
      local.set(quarantine, await quarantinesAt(quarantine));
  const waitingOf = ({ time, rejected: records, quarantine }: Load): Waiting => {
    const files = local.get(quarantine ?? "");
    return { time, records, quarantine: files?.get(time) ?? quarantine ?? null, found: files?.has(time) ?? null };
  };
  return feeds.map(({ target, scope, last, failures, waiting, succeeded }) => ({
    table: target,
    scope,
    lastLoad: last ? summaryOf(last) : null,
    failures: failures.map(({ time, file, code }) => ({ time, file, code })),
    waiting: waiting.map(waitingOf),
    quiet: due !== undefined && !succeeded && (!last || Date.parse(last.time) < due),
  }));
}
