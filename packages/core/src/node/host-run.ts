import { pairsOf } from "../load/feed.js";
import type { Mode } from "../load/record.js";
import type { Driver } from "../run/driver.js";
import { changesOf } from "../run/expected-fields.js";
import type { RunHost } from "../run/host.js";
import type { CheckpointOptions, DriverOptions } from "../run/options.js";
import { type Plan, sinksOf, startsOf } from "../run/plan.js";
import { fileIdentity } from "./files/real-path.js";
import { failureHooks, notingFailure } from "./load/failure-watch.js";
import { InputHashes } from "./load/input-hashes.js";
import { keysByFile } from "./load/keys-by-file.js";
import { LoadGuard } from "./load/load-guard.js";
import { StoredRows } from "./load/stored-rows.js";
import { HeldKeys } from "./replay/held-keys.js";
import { ReplayGuard } from "./replay/replay-guard.js";
import { withReport } from "./report-file.js";
import { Checkpointer } from "./resume/checkpointer.js";
import { readFile } from "./resume/read-file.js";

/** The modes in which a later file may have the keys of an earlier one. */
const OVERLAPPING: (Mode | undefined)[] = ["upsert", "sync", "new"];

/** A run's feed shapes its rows, so another feed cannot continue it. A dry run leaves a real one's checkpoint alone. */
function checkpointOf({ checkpoint, dryRun, scope, set }: DriverOptions): CheckpointOptions | undefined {
  if (!checkpoint || dryRun) return undefined;
  const feed = pairsOf({ ...set, ...scope });
  return feed.length > 0 ? { ...checkpoint, version: JSON.stringify([checkpoint.version, feed]) } : checkpoint;
}

/** A run in Node keeps key files and receipts beside its quarantine, a record of its loads, and checkpoints where it is asked to. */
export function hostRun(plan: Plan, options: DriverOptions): RunHost<Driver> {
  const keys = new HeldKeys(startsOf(plan.flow).flatMap(({ table }) => table?.unique ?? []));
  const checkpoint = checkpointOf(options);
  const checkpointer = checkpoint && new Checkpointer(plan, checkpoint, keys);
  const hashes = new InputHashes(options.hashes !== false);
  return {
    keys,
    judge: sinksOf(plan).every(({ mode }) => OVERLAPPING.includes(mode)) ? keysByFile(keys) : undefined,
    hooks: [
      ...failureHooks(options),
      new ReplayGuard(plan),
      ...(checkpointer ? [checkpointer] : []),
      keys,
      hashes,
      new StoredRows(),
      new LoadGuard(options, hashes),
    ],
    resumed: checkpointer?.resumed,
    identify: fileIdentity,
    changesOf,
    readFile,
  };
}

/** Does a run, and leaves word of how it ended: in its `report` and, if it failed, in its databases. */
export const reported: typeof withReport = (plan, options, run) =>
  withReport(plan, options, (own) => notingFailure(plan, own, run));
