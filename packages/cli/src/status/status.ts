import { readHappenings } from "@intake/connectors/sql";
import type { Duration } from "@intake/core";
import { feedStates, pairsOf } from "@intake/core/loads";
import { milliseconds } from "@intake/core/waiting";
import { EXIT } from "../terminal/exit.js";
import { say } from "../terminal/say.js";
import { statusOf } from "./feed-status.js";
import { feedName, linesOf } from "./lines.js";

export interface StatusFlags {
  olderThan?: Duration;
  table?: string;
  scope?: Record<string, string>;
  loadsTable?: string;
  json?: boolean;
}

export async function showStatus(database: string, flags: StatusFlags): Promise<void> {
  const { olderThan, table, scope, loadsTable, json } = flags;
  const due = olderThan === undefined ? undefined : Date.now() - milliseconds(olderThan);
  const { target, ...happenings } = await readHappenings(database, { loadsTable, table });
  const chosen = feedStates(happenings).filter(
    (feed) => (target ?? feed.target) === feed.target && pairsOf(scope).every((it) => pairsOf(feed.scope).includes(it)),
  );
  const feeds = await statusOf(chosen, due);
  const text = json ? JSON.stringify(feeds) : feeds.map((feed) => linesOf(feed).join("\n")).join("\n\n");
  if (text) process.stdout.write(`${text}\n`);

  const quiet = feeds.filter((feed) => feed.quiet);
  if (feeds.length === 0) say(`No ${table || scope ? "such " : ""}load is on record there.`, "yellow");
  if (quiet.length > 0) say(`No load in the last ${olderThan}: ${quiet.map(feedName).join(", ")}.`, "red");
  // An alarm that watches nothing must not pass for a good night.
  if (due !== undefined && (quiet.length > 0 || feeds.length === 0)) process.exitCode = EXIT.rejected;
}
