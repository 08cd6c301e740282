import { forcing, type Guard } from "../../load/force.js";
import type { History, Mode } from "../../load/record.js";
import { IntakeError } from "../../rejection/error.js";
import type { Problem } from "../../rejection/rejection.js";
import type { Standing } from "../../run/outputs.js";
import { hasOtherConstants, type KnownFeed, type Since } from "./earlier-loads.js";

/** Throws where a table's record shows that a quarantine was used, or was another feed's. */
export function refuseReplay(
  { own, repeated }: Since,
  source: string,
  { target }: History,
  feed: KnownFeed,
  lifted: ReadonlySet<Guard>,
): void {
  if (repeated && !lifted.has("repeat")) {
    throw new IntakeError(
      "already_replayed",
      `These records of ${source} were replayed into ${target} at ${repeated.time}, and their rows would come twice. ` +
        `Replay the quarantine of that run, which has what still failed. To do it anyway, add ${forcing("repeat")}.`,
    );
  }
  if (!own || !hasOtherConstants(own, feed) || lifted.has("others")) return;
  throw new IntakeError(
    "other_scope",
    `The records of ${source} were loaded with another \`set\` or variant than this replay has. ` +
      `Give it theirs. To move them all the same, add ${forcing("others")}.`,
  );
}

export const superseded = (): Problem => ({
  code: "outdated",
  message:
    "Since this record's load the table has been emptied or synced, or has had the same file, so its row may be there or be withdrawn. " +
    `To add it all the same, replay with ${forcing("outdated")}.`,
});

/** What the records of a quarantine may still do to a table. */
export function standingOf(
  { own, replays, later, refilled }: Since,
  source: string,
  mode: Mode | undefined,
  feed: KnownFeed,
): Standing {
  // A full list that came later has either brought the row or withdrawn it.
  if (later.some((it) => it.mode === "sync") || (mode === "append" && refilled)) return { refusal: superseded() };
  const counted = [own, ...replays].map((it) => it?.counted?.[source]);
  const outdated = later.some((it) => it === own || !hasOtherConstants(it, feed));
  return {
    outdated,
    outdatedByOthers: !outdated && later.length > 0,
    counted: counted.every((it) => it !== undefined) ? counted : undefined,
  };
}
