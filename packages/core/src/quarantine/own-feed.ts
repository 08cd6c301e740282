import { areSame, constantsOf, type Feed, mergeFeeds, optionsOf } from "../load/feed.js";
import { forcing } from "../load/force.js";
import { IntakeError } from "../rejection/error.js";
import type { Layout, Source } from "../source/source.js";

/** A replay's feed, and a check that throws at a file which was another feed's. */
export interface OwnFeed {
  feed: Feed;
  admit(layout: Layout): void;
}

async function firstFeed(source: Source, signal: AbortSignal): Promise<Feed> {
  for await (const { layout } of source.open({ signal })) return layout;
  return {};
}

/**
 * Adds what a quarantine's first entry remembers to the feed that a replay is given. A stream can be read only once, so
 * it comes with no `source` and must be told. Entries that have no feed may be given any.
 */
export async function ownFeed(source: Source | undefined, given: Feed, signal: AbortSignal): Promise<OwnFeed> {
  const stored = source ? await firstFeed(source, signal) : {};
  const feed = mergeFeeds(stored, given);
  const admit = (layout: Layout): void => {
    if (!(optionsOf(layout) || optionsOf(stored)) || areSame(constantsOf(layout), constantsOf(feed))) return;
    const [had, has] = [layout, feed].map((it) => optionsOf(it) || "no `scope` or `set`");
    throw new IntakeError(
      "other_scope",
      `The records of ${layout.source} were loaded with ${had}, and this replay has ${has}. ` +
        `Replay them by themselves, with their own. To move them all the same, add ${forcing("others")}.`,
    );
  };
  return { feed, admit };
}
