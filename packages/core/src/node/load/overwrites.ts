// What the record of loads has to say to a mode that changes stored rows.
import { optionsOf } from "../../load/feed.js";
import { forcing } from "../../load/force.js";
import type { History } from "../../load/record.js";
import { IntakeError } from "../../rejection/error.js";
import type { OpenPlan } from "../../run/open-plan.js";
import type { OpenOutput } from "../../run/outputs.js";
import { type KnownFeed, loadsTouching, unmarkedLoad } from "./earlier-loads.js";

/** Throws where a replacement or a sync would take other feeds' rows for its own. */
export function refuseRemoving({ sink }: OpenOutput, history: History, feed: KnownFeed): void {
  const other = unmarkedLoad(history, feed);
  if (!other) return;
  throw new IntakeError(
    "other_scope",
    `${sink.name} was left as it was: it has been loaded with ${optionsOf(other)}, and this ` +
      `${sink.mode} would remove those rows too. Name its own with \`scope\`. If it is the whole list, add ${forcing("others")}.`,
  );
}

/** A price may return to what it was, so an old file still loads. But it may as well have been sent by mistake. */
export function warnOfGoingBack(
  { files, tally }: OpenPlan,
  output: OpenOutput,
  history: History,
  feed: KnownFeed,
): void {
  const input = files.findLast(({ outputs }) => outputs.includes(output))?.input;
  const earlier = loadsTouching(history.loads, feed)
    .filter((it) => !it.replayOf && it.variant === feed.variant && !history.doubtful.has(it))
    .flatMap(({ time, files }) => files.map((file) => ({ ...file, time })));
  const [same, last] = [earlier.findLast((it) => it.sha256 === input?.sha256), earlier.at(-1)];
  if (history.cleared || !input?.sha256 || !same || same === last) return;
  const message = `${input.name} is what ${same.name} was at ${same.time}, so ${output.sink.name} goes back to that from ${last?.name}.`;
  tally.warnings.note({ code: "goes_back", message }, { source: input.name, line: 1 });
}
